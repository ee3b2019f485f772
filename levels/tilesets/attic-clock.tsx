<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-clock" tilewidth="1200" tileheight="1200" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="8" />
   <property name="poke" value="spin" />
   <property name="sound" value="whirr" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="116" height="116" source="attic/clock/pinion.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="17" />
   <property name="motion_seconds" type="float" value="4" />
   <property name="motion_phase" type="float" value="0" />
   <property name="pivot" value="100,20" />
  </properties>
  <image width="200" height="640" source="attic/clock/pendulum.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="5" />
   <property name="motion_seconds" type="float" value="4" />
   <property name="poke" value="swing" />
   <property name="sound" value="bell" />
   <property name="throws" value="notes" />
  </properties>
  <image width="360" height="360" source="attic/clock/bell.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="throws" value="notes" />
  </properties>
  <image width="44" height="190" source="attic/clock/chime.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="drip" />
   <property name="throws" value="drops" />
  </properties>
  <image width="150" height="120" source="attic/clock/oil-can.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="24" />
   <property name="motion_phase" type="float" value="0" />
  </properties>
  <image width="340" height="340" source="attic/clock/great-wheel.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="16" />
   <property name="motion_phase" type="float" value="0" />
  </properties>
  <image width="228" height="228" source="attic/clock/middle-wheel.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="10" />
   <property name="motion_phase" type="float" value="0" />
  </properties>
  <image width="144" height="144" source="attic/clock/small-wheel.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="660" height="660" source="attic/clock/ring.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="60" />
   <property name="motion_seconds" type="float" value="6" />
  </properties>
  <image width="110" height="760" source="attic/clock/weight.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="1200" height="1200" source="attic/clock/dial.png" />
 </tile>
 <tile id="106">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="24" />
   <property name="pivot" value="32,360" />
   <property name="motion_phase" type="float" value="0.16" />
  </properties>
  <image width="64" height="400" source="attic/clock/long-hand.png" />
 </tile>
 <tile id="107">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="288" />
   <property name="pivot" value="32,240" />
   <property name="motion_phase" type="float" value="0.8" />
  </properties>
  <image width="64" height="280" source="attic/clock/short-hand.png" />
 </tile>
</tileset>
