# A warehouse robot. `fleetless-bridge --simulate rover` plays it.
fleetless: 1

datapoints:
  battery:
    description: Charge left. Below 20 % the rover should not be sent on long trips.
    topic: /battery_state
    type: sensor_msgs/msg/BatteryState
    field: percentage
    numeric: { scale: 100, unit: "%", decimals: 0 }
    retention: { enabled: true, interval_seconds: 10 }
    chart: { y_min: 0, y_max: 100 }
    alerts:
      low: { name: Battery low, condition: { fire_at: 20, resolve_at: 25 } }
  pose:
    description: >-
      Where the rover is. x (east) and y (north) are metres from the middle of the floor. theta is its heading in
      radians, counter-clockwise from east.
    topic: /pose
    type: geometry_msgs/msg/Pose2D
    rate_throttle_hz: 20
  lights:
    description: True while the headlights are on.
    topic: /lights
    type: std_msgs/msg/Bool
    field: data

services:
  set_lights:
    description: Switch the headlights on or off. The `lights` datapoint shows the outcome.
    ros_name: /set_lights
    type: std_srvs/srv/SetBool
    message: { data: "${enabled}" }
    parameters:
      enabled: { type: bool, description: "True for on, false for off." }

actions:
  drive_to:
    description: >-
      Drive in a straight line to a point on the floor, in the coordinates of `pose`. The job succeeds on arrival.
      Cancelling it stops the rover where it is.
    ros_name: /drive_to
    type: rover_msgs/action/DriveTo
    message: { x: "${target_x}", y: "${target_y}", speed: "${speed}" }
    parameters:
      target_x: { type: float64, min_value: -10, max_value: 10, description: Metres east of the middle. }
      target_y: { type: float64, min_value: -10, max_value: 10, description: Metres north of the middle. }
      speed: { type: float64, min_value: 0.1, max_value: 1.5, default: 1, description: Metres a second. }
    danger: The robot moves at once.

publishers:
  drive:
    description: >-
      Nudge the rover by hand. One message moves it for half a second; give a duration to go further. To reach a
      place, use `drive_to`.
    topic: /cmd_vel
    type: geometry_msgs/msg/Twist
    message:
      linear: { x: "${linear}" }
      angular: { z: "${angular}" }
    parameters:
      linear:
        { type: float64, min_value: -1, max_value: 1, default: 0, description: Metres a second; negative is backwards. }
      angular:
        {
          type: float64,
          min_value: -1.5,
          max_value: 1.5,
          default: 0,
          description: Radians a second; positive turns left.,
        }
    failsafe:
      timeout_ms: 500
      message:
        linear: { x: 0 }
        angular: { z: 0 }
    quiet_timeout_ms: 2000
    danger: The robot moves at once, and does not look where it is going.

cameras:
  camera:
    description: The floor from above, north at the top, with a grid line every 2 m. The rover is the orange shape.
    source: { kind: ros, topic: /camera/image/compressed, type: sensor_msgs/msg/CompressedImage }
    width: 640
    height: 480
    fps: 1
    bitrate_kbps: 500
    snapshot_interval_seconds: 30
