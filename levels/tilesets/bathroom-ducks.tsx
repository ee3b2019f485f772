<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-ducks" tilewidth="720" tileheight="760" tilecount="16" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="quack" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="720" height="640" source="bathroom/ducks/mother-duck.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="spin" />
   <property name="motion_seconds" type="float" value="8" />
  </properties>
  <image width="560" height="560" source="bathroom/ducks/wheel.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="300" height="480" source="bathroom/ducks/wheel-stand.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="5" />
   <property name="poke" value="hop" />
   <property name="sound" value="boing" />
   <property name="throws" value="drops" />
  </properties>
  <image width="150" height="110" source="bathroom/ducks/lily-frog.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="5" />
   <property name="poke" value="squash" />
   <property name="sound" value="chime" />
   <property name="throws" value="petals" />
  </properties>
  <image width="130" height="90" source="bathroom/ducks/water-lily.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="pop" />
   <property name="sound" value="pop" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="130" height="250" source="bathroom/ducks/bubble-wand.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="620" height="760" source="bathroom/ducks/great-tap.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="640" source="bathroom/ducks/regatta.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="560" source="bathroom/ducks/foam-bear.png" />
 </tile>
 <tile id="500" type="solid">
  <image width="224" height="84" source="bathroom/ducks/yellow-float.png" />
 </tile>
 <tile id="501" type="solid">
  <image width="224" height="84" source="bathroom/ducks/pink-float.png" />
 </tile>
 <tile id="502" type="solid">
  <image width="280" height="98" source="bathroom/ducks/dinghy.png" />
 </tile>
 <tile id="503" type="solid">
  <image width="196" height="60" source="bathroom/ducks/swim-ring.png" />
 </tile>
 <tile id="504" type="solid">
  <image width="252" height="336" source="bathroom/ducks/spouting-whale.png" />
 </tile>
 <tile id="505" type="mover">
  <properties>
   <property name="overhang" value="14,84,24,0" />
  </properties>
  <image width="280" height="190" source="bathroom/ducks/riding-duck.png" />
 </tile>
 <tile id="506" type="mover">
  <properties>
   <property name="overhang" value="14,84,24,0" />
  </properties>
  <image width="280" height="190" source="bathroom/ducks/pink-duck.png" />
 </tile>
</tileset>
