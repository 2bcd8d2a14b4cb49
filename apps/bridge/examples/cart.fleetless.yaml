# A rental cart. `fleetless-bridge --simulate cart` plays it, starting in the middle of a trip.
fleetless: 1

datapoints:
  battery:
    description: Charge left.
    topic: /battery_state
    type: sensor_msgs/msg/BatteryState
    field: percentage
    numeric: { scale: 100, unit: "%", decimals: 0 }
    retention: { enabled: true, interval_seconds: 10 }
    alerts:
      low: { name: Battery low, condition: { fire_at: 20, resolve_at: 25 } }
  trip_active:
    description: True while somebody is driving the cart.
    topic: /trip
    type: cart_msgs/msg/Trip
    field: active
  trip:
    description: The trip in progress, with its rider and the metres driven so far.
    topic: /trip
    type: cart_msgs/msg/Trip
    personal: [rider.name, rider.phone]
  locked:
    description: True while the wheels are locked.
    topic: /locked
    type: std_msgs/msg/Bool
    field: data

services:
  lock:
    description: Lock or unlock the wheels. It is refused during a trip.
    ros_name: /lock
    type: std_srvs/srv/SetBool
    message: { data: "${locked}" }
    parameters:
      locked: { type: bool, description: "True to lock, false to unlock." }
    danger: The cart cannot be driven until it is unlocked.
    interlocks:
      - { datapoint: trip_active, equals: true, message: Somebody is driving it. }
    warnings:
      - { datapoint: battery, below: 10, message: It may run flat while locked. }
  start_trip:
    description: Rent the cart to a rider. Its result has `success` false if the cart is locked or in use.
    ros_name: /start_trip
    type: cart_msgs/srv/StartTrip
    message:
      rider: { name: "${rider_name}", phone: "${rider_phone}" }
    parameters:
      rider_name: { type: string, description: Who rents it. }
      rider_phone:
        { type: string, regex: '^\+[0-9 ]{6,20}$', description: "With its country code, like +1 202 555 0142." }
    personal: [rider_name, rider_phone]
  end_trip:
    description: End the trip in progress, once the rider has parked.
    ros_name: /end_trip
    type: std_srvs/srv/Trigger
