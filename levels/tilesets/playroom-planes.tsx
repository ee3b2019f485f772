<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="playroom-planes" tilewidth="1120" tileheight="860" tilecount="34" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="puff" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="200" height="90" source="playroom/planes/dart-yellow.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="puff" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="200" height="90" source="playroom/planes/dart-pink.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="puff" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="200" height="90" source="playroom/planes/dart-blue.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="puff" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="200" height="90" source="playroom/planes/dart-orange.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="puff" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="200" height="90" source="playroom/planes/dart-white.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="150" height="260" source="playroom/planes/sun-charm.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="150" height="260" source="playroom/planes/star-charm.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="150" height="260" source="playroom/planes/moon-charm.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="150" height="260" source="playroom/planes/cloud-charm.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
  </properties>
  <image width="1120" height="420" source="playroom/planes/great-mobile.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="150" height="330" source="playroom/planes/hoop.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="220" height="100" source="playroom/planes/blue-pillow.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="throws" value="feathers" />
  </properties>
  <image width="220" height="100" source="playroom/planes/yellow-pillow.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="puff" />
  </properties>
  <image width="200" height="280" source="playroom/planes/windsock.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="hop" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="400" height="260" source="playroom/planes/pilot.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="112" height="224" source="playroom/planes/bedpost.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="tock" />
  </properties>
  <image width="140" height="150" source="playroom/planes/bedknob.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="672" height="200" source="playroom/planes/bed-rail.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="travel bob" />
   <property name="motion_size" type="float" value="1100" />
   <property name="motion_seconds" type="float" value="9" />
  </properties>
  <image width="200" height="90" source="playroom/planes/flight-yellow.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="travel bob" />
   <property name="motion_size" type="float" value="1100" />
   <property name="motion_seconds" type="float" value="9" />
  </properties>
  <image width="200" height="90" source="playroom/planes/flight-pink.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="travel bob" />
   <property name="motion_size" type="float" value="1100" />
   <property name="motion_seconds" type="float" value="9" />
  </properties>
  <image width="200" height="90" source="playroom/planes/flight-blue.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="travel bob" />
   <property name="motion_size" type="float" value="1100" />
   <property name="motion_seconds" type="float" value="9" />
  </properties>
  <image width="200" height="90" source="playroom/planes/flight-orange.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="travel bob" />
   <property name="motion_size" type="float" value="1100" />
   <property name="motion_seconds" type="float" value="9" />
  </properties>
  <image width="200" height="90" source="playroom/planes/flight-white.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="720" height="860" source="playroom/planes/bunk-bed.png" />
 </tile>
 <tile id="106">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="560" source="playroom/planes/paper-windmills.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="far" />
  </properties>
  <image width="420" height="760" source="playroom/planes/paper-cloud.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="playroom/planes/button.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="playroom/planes/plane-patch.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="168" source="playroom/planes/pocket.png" />
 </tile>
 <tile id="500" type="solid">
  <image width="392" height="112" source="playroom/planes/plane-yellow.png" />
 </tile>
 <tile id="501" type="solid">
  <image width="392" height="112" source="playroom/planes/plane-pink.png" />
 </tile>
 <tile id="502" type="solid">
  <image width="392" height="112" source="playroom/planes/plane-blue.png" />
 </tile>
 <tile id="503" type="solid">
  <image width="392" height="112" source="playroom/planes/plane-orange.png" />
 </tile>
 <tile id="504" type="solid">
  <image width="392" height="112" source="playroom/planes/plane-white.png" />
 </tile>
</tileset>
