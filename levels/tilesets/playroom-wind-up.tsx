<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="playroom-wind-up" tilewidth="780" tileheight="600" tilecount="20" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="780" height="600" source="playroom/wind-up/elephant.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="280" height="230" source="playroom/wind-up/key.png" />
  <animation>
   <frame tileid="1" duration="110" />
   <frame tileid="1000" duration="110" />
   <frame tileid="1001" duration="110" />
   <frame tileid="1002" duration="110" />
   <frame tileid="1003" duration="110" />
   <frame tileid="1004" duration="110" />
   <frame tileid="1005" duration="110" />
   <frame tileid="1006" duration="110" />
   <frame tileid="1007" duration="110" />
   <frame tileid="1008" duration="110" />
   <frame tileid="1009" duration="110" />
   <frame tileid="1010" duration="110" />
  </animation>
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="spin" />
   <property name="motion_phase" type="float" value="0" />
  </properties>
  <image width="120" height="120" source="playroom/wind-up/cog.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="chirp" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="120" height="130" source="playroom/wind-up/tin-chick.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="whirr" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="16" />
  </properties>
  <image width="170" height="100" source="playroom/wind-up/tin-mouse.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="560" source="playroom/wind-up/roundabout.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="26" />
   <property name="poke" value="hop" />
   <property name="sound" value="chime" />
  </properties>
  <image width="130" height="120" source="playroom/wind-up/pony.png" />
 </tile>
 <tile id="300">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="200" height="240" source="playroom/wind-up/clock.png" />
 </tile>
 <tile id="301">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="wall" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="16" />
   <property name="motion_seconds" type="float" value="2" />
  </properties>
  <image width="60" height="170" source="playroom/wind-up/pendulum.png" />
 </tile>
 <tile id="1000">
  <image width="280" height="230" source="playroom/wind-up/key.1.png" />
 </tile>
 <tile id="1001">
  <image width="280" height="230" source="playroom/wind-up/key.2.png" />
 </tile>
 <tile id="1002">
  <image width="280" height="230" source="playroom/wind-up/key.3.png" />
 </tile>
 <tile id="1003">
  <image width="280" height="230" source="playroom/wind-up/key.4.png" />
 </tile>
 <tile id="1004">
  <image width="280" height="230" source="playroom/wind-up/key.5.png" />
 </tile>
 <tile id="1005">
  <image width="280" height="230" source="playroom/wind-up/key.6.png" />
 </tile>
 <tile id="1006">
  <image width="280" height="230" source="playroom/wind-up/key.7.png" />
 </tile>
 <tile id="1007">
  <image width="280" height="230" source="playroom/wind-up/key.8.png" />
 </tile>
 <tile id="1008">
  <image width="280" height="230" source="playroom/wind-up/key.9.png" />
 </tile>
 <tile id="1009">
  <image width="280" height="230" source="playroom/wind-up/key.10.png" />
 </tile>
 <tile id="1010">
  <image width="280" height="230" source="playroom/wind-up/key.11.png" />
 </tile>
</tileset>
