<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="playroom-props" tilewidth="620" tileheight="380" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="squeak" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="220" height="250" source="playroom/props/teddy.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="140" height="220" source="playroom/props/rabbit.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="quack" />
  </properties>
  <image width="110" height="90" source="playroom/props/duck.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="boing" />
  </properties>
  <image width="120" height="120" source="playroom/props/ball.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="rattle" />
  </properties>
  <image width="130" height="160" source="playroom/props/stacking-rings.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="toot" />
   <property name="throws" value="steam" />
  </properties>
  <image width="360" height="130" source="playroom/props/train.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="rattle" />
  </properties>
  <image width="130" height="40" source="playroom/props/crayons.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="clink" />
  </properties>
  <image width="100" height="34" source="playroom/props/marbles.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="rattle" />
  </properties>
  <image width="150" height="160" source="playroom/props/skittles.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="light" value="#ffd98c" />
   <property name="poke" value="squash" />
   <property name="sound" value="chime" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="240" height="220" source="playroom/props/night-light.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="puff" />
   <property name="throws" value="sparkles" />
  </properties>
  <image width="170" height="290" source="playroom/props/rocket.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="creak" />
  </properties>
  <image width="200" height="210" source="playroom/props/sailing-boat.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="240" height="180" source="playroom/props/dinosaur.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="190" height="250" source="playroom/props/block-castle.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="chime" />
   <property name="throws" value="notes" />
  </properties>
  <image width="230" height="110" source="playroom/props/xylophone.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="150" height="380" source="playroom/props/balloons.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="chime" />
  </properties>
  <image width="280" height="300" source="playroom/props/mobile.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="8" />
   <property name="poke" value="swing" />
   <property name="sound" value="whirr" />
  </properties>
  <image width="220" height="260" source="playroom/props/aeroplane.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="560" height="150" source="playroom/props/bunting.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="620" height="170" source="playroom/props/fairy-lights.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="200" height="130" source="playroom/props/book-row.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="8" height="224" source="playroom/props/cord.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="224" height="112" source="playroom/props/drawer.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="playroom/props/burrow.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="224" height="112" source="playroom/props/cubby.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="56" source="playroom/props/crayon-train.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="56" source="playroom/props/stickers.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="56" source="playroom/props/vent.png" />
 </tile>
</tileset>
