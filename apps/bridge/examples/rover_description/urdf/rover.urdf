<?xml version="1.0"?>
<robot name="rover">
  <material name="rubber"><color rgba="0.11 0.12 0.15 1"/></material>
  <material name="steel"><color rgba="0.6 0.63 0.68 1"/></material>

  <link name="base_link">
    <visual>
      <origin xyz="0 0 0.07"/>
      <geometry><mesh filename="package://rover_description/meshes/chassis.dae"/></geometry>
    </visual>
  </link>

  <link name="left_wheel">
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.13" length="0.07"/></geometry>
      <material name="rubber"/>
    </visual>
  </link>
  <joint name="left_axle" type="continuous">
    <parent link="base_link"/>
    <child link="left_wheel"/>
    <origin xyz="0 0.33 0.13"/>
    <axis xyz="0 1 0"/>
  </joint>

  <link name="right_wheel">
    <visual>
      <origin rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.13" length="0.07"/></geometry>
      <material name="rubber"/>
    </visual>
  </link>
  <joint name="right_axle" type="continuous">
    <parent link="base_link"/>
    <child link="right_wheel"/>
    <origin xyz="0 -0.33 0.13"/>
    <axis xyz="0 1 0"/>
  </joint>

  <link name="lidar">
    <visual>
      <geometry><cylinder radius="0.06" length="0.08"/></geometry>
      <material name="steel"/>
    </visual>
  </link>
  <joint name="lidar_mount" type="fixed">
    <parent link="base_link"/>
    <child link="lidar"/>
    <origin xyz="0.24 0 0.37"/>
  </joint>
</robot>
