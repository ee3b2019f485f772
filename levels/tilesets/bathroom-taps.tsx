<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-taps" tilewidth="640" tileheight="760" tilecount="11" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="puff" />
   <property name="throws" value="steam" />
  </properties>
  <image width="420" height="560" source="bathroom/taps/hot-tap.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="chime" />
   <property name="throws" value="drops" />
  </properties>
  <image width="420" height="560" source="bathroom/taps/cold-tap.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="quack" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="400" height="300" source="bathroom/taps/just-right.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="640" height="640" source="bathroom/taps/mill-race.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="note" />
   <property name="throws" value="steam" />
  </properties>
  <image width="90" height="250" source="bathroom/taps/thermometer.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="purr" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="130" height="190" source="bathroom/taps/hot-water-bottle.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="toot" />
   <property name="throws" value="steam" />
  </properties>
  <image width="110" height="240" source="bathroom/taps/whistle.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="620" height="720" source="bathroom/taps/pipe-organ.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="760" source="bathroom/taps/geyser.png" />
 </tile>
 <tile id="500" type="solid">
  <image width="168" height="112" source="bathroom/taps/sluice-head.png" />
 </tile>
 <tile id="501" type="solid">
  <image width="196" height="84" source="bathroom/taps/bucket.png" />
 </tile>
</tileset>
