<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="start" color="#7ddf64" />
 <objecttype name="goal" color="#7ddf64" />
 <objecttype name="checkpoint" color="#7ddf64" />
 <objecttype name="sign" color="#7ddf64">
  <property name="picture" propertytype="Picture" type="string" default="right" />
 </objecttype>
 <objecttype name="gem" color="#4fe3d0" />
 <objecttype name="star" color="#4fe3d0" />
 <objecttype name="key" color="#4fe3d0">
  <property name="lock" propertytype="Lock" type="string" default="gold" />
 </objecttype>
 <objecttype name="door" color="#8f9bff">
  <property name="lock" propertytype="Lock" type="string" default="gold" />
 </objecttype>
 <objecttype name="saw" color="#ff4560">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="3" />
  <property name="wait" type="float" default="0" />
  <property name="period" type="float" default="0" />
  <property name="phase" type="float" default="0" />
  <property name="channel" propertytype="RunsOn" type="string" default="none" />
 </objecttype>
 <objecttype name="walker" color="#ff4560">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="2" />
  <property name="wait" type="float" default="0" />
  <property name="period" type="float" default="0" />
  <property name="phase" type="float" default="0" />
  <property name="channel" propertytype="RunsOn" type="string" default="none" />
 </objecttype>
 <objecttype name="flyer" color="#ff4560">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="2" />
  <property name="wait" type="float" default="0" />
  <property name="period" type="float" default="0" />
  <property name="phase" type="float" default="0" />
  <property name="returns" type="float" default="3" />
  <property name="channel" propertytype="RunsOn" type="string" default="none" />
 </objecttype>
 <objecttype name="hopper" color="#ff4560">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="2" />
  <property name="period" type="float" default="0" />
  <property name="phase" type="float" default="0" />
  <property name="hop" type="float" default="3" />
  <property name="channel" propertytype="RunsOn" type="string" default="none" />
 </objecttype>
 <objecttype name="spiky" color="#ff4560">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="2" />
  <property name="wait" type="float" default="0" />
  <property name="period" type="float" default="0" />
  <property name="phase" type="float" default="0" />
  <property name="channel" propertytype="RunsOn" type="string" default="none" />
 </objecttype>
 <objecttype name="spring" color="#8f9bff">
  <property name="power" type="float" default="30" />
  <property name="direction" propertytype="Aim" type="string" default="up" />
 </objecttype>
 <objecttype name="mover" color="#8f9bff">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="3" />
  <property name="wait" type="float" default="0" />
  <property name="period" type="float" default="0" />
  <property name="phase" type="float" default="0" />
  <property name="channel" propertytype="RunsOn" type="string" default="none" />
 </objecttype>
 <objecttype name="parcel" color="#8f9bff">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="2" />
  <property name="wait" type="float" default="0" />
  <property name="period" type="float" default="0" />
  <property name="phase" type="float" default="0" />
  <property name="channel" propertytype="RunsOn" type="string" default="none" />
 </objecttype>
 <objecttype name="ring" color="#8f9bff">
  <property name="path" type="object" default="0" />
  <property name="speed" type="float" default="2" />
  <property name="wait" type="float" default="0" />
  <property name="period" type="float" default="0" />
  <property name="phase" type="float" default="0" />
  <property name="channel" propertytype="RunsOn" type="string" default="none" />
 </objecttype>
 <objecttype name="crumble" color="#8f9bff">
  <property name="holds" type="float" default="0.6" />
  <property name="returns" type="float" default="2" />
 </objecttype>
 <objecttype name="conveyor" color="#8f9bff">
  <property name="speed" type="float" default="3" />
  <property name="channel" propertytype="RunsOn" type="string" default="none" />
 </objecttype>
 <objecttype name="fan" color="#8f9bff">
  <property name="direction" propertytype="Direction" type="string" default="up" />
  <property name="reach" type="float" default="6" />
  <property name="power" type="float" default="6" />
  <property name="channel" propertytype="RunsOn" type="string" default="none" />
 </objecttype>
 <objecttype name="switch" color="#7ddf64">
  <property name="channel" propertytype="Channel" type="string" default="red" />
  <property name="seconds" type="float" default="0" />
  <property name="plate" type="bool" default="false" />
 </objecttype>
 <objecttype name="gate" color="#8f9bff">
  <property name="channel" propertytype="Channel" type="string" default="red" />
  <property name="open" type="bool" default="false" />
  <property name="period" type="float" default="0" />
  <property name="phase" type="float" default="0" />
 </objecttype>
 <objecttype name="crate" color="#8f9bff" />
 <objecttype name="brick" color="#8f9bff" />
 <objecttype name="launcher" color="#8f9bff">
  <property name="direction" propertytype="Firing" type="string" default="left" />
  <property name="period" type="float" default="3" />
  <property name="phase" type="float" default="0" />
  <property name="reach" type="float" default="14" />
  <property name="channel" propertytype="RunsOn" type="string" default="none" />
 </objecttype>
 <objecttype name="warp" color="#7ddf64">
  <property name="to" type="object" default="0" />
 </objecttype>
 <objecttype name="zone" color="#7ddf64" />
 <objecttype name="kit" color="#4fe3d0">
  <property name="kind" propertytype="Kind" type="string" default="magnets" />
 </objecttype>
 <objecttype name="charger" color="#ff4560" />
 <objecttype name="snail" color="#ff4560" />
 <objecttype name="spider" color="#ff4560">
  <property name="reach" type="float" default="8" />
 </objecttype>
 <objecttype name="fish" color="#ff4560" />
 <objecttype name="boss_jack" color="#7ddf64">
  <property name="channel" propertytype="Channel" type="string" default="red" />
  <property name="stage" type="float" default="1" />
  <property name="path" type="object" default="0" />
  <property name="facing" propertytype="Facing" type="string" default="left" />
  <property name="reach" type="float" default="18" />
 </objecttype>
 <objecttype name="boss_bin" color="#7ddf64">
  <property name="channel" propertytype="Channel" type="string" default="red" />
  <property name="stage" type="float" default="1" />
  <property name="path" type="object" default="0" />
  <property name="facing" propertytype="Facing" type="string" default="left" />
  <property name="reach" type="float" default="18" />
 </objecttype>
 <objecttype name="boss_octopus" color="#7ddf64">
  <property name="channel" propertytype="Channel" type="string" default="red" />
  <property name="stage" type="float" default="1" />
  <property name="path" type="object" default="0" />
  <property name="facing" propertytype="Facing" type="string" default="left" />
  <property name="reach" type="float" default="18" />
 </objecttype>
 <objecttype name="boss_boiler" color="#7ddf64">
  <property name="channel" propertytype="Channel" type="string" default="red" />
  <property name="stage" type="float" default="1" />
  <property name="path" type="object" default="0" />
  <property name="facing" propertytype="Facing" type="string" default="left" />
  <property name="reach" type="float" default="18" />
 </objecttype>
 <objecttype name="boss_flytrap" color="#7ddf64">
  <property name="channel" propertytype="Channel" type="string" default="red" />
  <property name="stage" type="float" default="1" />
  <property name="path" type="object" default="0" />
  <property name="facing" propertytype="Facing" type="string" default="left" />
  <property name="reach" type="float" default="18" />
 </objecttype>
 <objecttype name="boss_magpie" color="#7ddf64">
  <property name="channel" propertytype="Channel" type="string" default="red" />
  <property name="stage" type="float" default="1" />
  <property name="path" type="object" default="0" />
  <property name="facing" propertytype="Facing" type="string" default="left" />
  <property name="reach" type="float" default="18" />
 </objecttype>
</objecttypes>
