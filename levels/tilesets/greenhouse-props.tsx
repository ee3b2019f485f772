<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="greenhouse-props" tilewidth="620" tileheight="400" tilecount="29" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="part" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="320" height="200" source="greenhouse/props/fern.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="part" />
   <property name="throws" value="petals" />
  </properties>
  <image width="180" height="250" source="greenhouse/props/tulips.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="part" />
   <property name="throws" value="petals" />
  </properties>
  <image width="170" height="150" source="greenhouse/props/daisies.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="part" />
  </properties>
  <image width="110" height="70" source="greenhouse/props/grass.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="boing" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#ffb0a0" />
   <property name="light_radius" type="float" value="180" />
  </properties>
  <image width="240" height="190" source="greenhouse/props/toadstools.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="sound" value="clank" />
   <property name="throws" value="drops" />
  </properties>
  <image width="300" height="200" source="greenhouse/props/watering-can.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="140" height="250" source="greenhouse/props/gnome.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="200" height="210" source="greenhouse/props/wellies.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="drum" />
  </properties>
  <image width="200" height="150" source="greenhouse/props/pumpkin.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="190" height="90" source="greenhouse/props/seedlings.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="part" />
   <property name="poke_size" type="float" value="0.5" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="200" height="300" source="greenhouse/props/tomato-plant.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="2" />
   <property name="poke" value="part" />
   <property name="sound" value="chime" />
  </properties>
  <image width="170" height="320" source="greenhouse/props/foxgloves.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="rustle" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="190" height="130" source="greenhouse/props/cabbage.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="clink" />
  </properties>
  <image width="150" height="190" source="greenhouse/props/pot-stack.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="130,180" />
  </properties>
  <image width="260" height="260" source="greenhouse/props/lantern.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="110" height="40" source="greenhouse/props/pebbles.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="throws" value="petals" />
  </properties>
  <image width="260" height="400" source="greenhouse/props/hanging-basket.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="leaves" />
  </properties>
  <image width="200" height="380" source="greenhouse/props/ivy.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="poke" value="swing" />
   <property name="light" value="#ffb078" />
   <property name="light_at" value="130,170" />
  </properties>
  <image width="260" height="290" source="greenhouse/props/paper-lantern.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="12" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="300" height="220" source="greenhouse/props/fireflies.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="620" height="170" source="greenhouse/props/fairy-lights.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="prop" />
  </properties>
  <image width="8" height="224" source="greenhouse/props/cord.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="greenhouse/props/burrow.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="56" source="greenhouse/props/worm.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="greenhouse/props/fossil.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="greenhouse/props/bulbs.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="224" height="112" source="greenhouse/props/boulders.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="280" height="56" source="greenhouse/props/root.png" />
 </tile>
 <tile id="106">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="56" source="greenhouse/props/buried-bone.png" />
 </tile>
</tileset>
