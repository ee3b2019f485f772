<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-backdrop" tilewidth="640" tileheight="820" tilecount="24" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="600" height="820" source="attic/backdrop/standard-lamp.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="300" height="800" source="attic/backdrop/grandfather-clock.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="540" source="attic/backdrop/armchair.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="340" height="720" source="attic/backdrop/dress-form.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="640" source="attic/backdrop/telescope.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="700" source="attic/backdrop/stove.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="260" source="attic/backdrop/curio-shelf.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="640" source="attic/backdrop/pendant-lamp.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="640" source="attic/backdrop/moonbeam.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="260" source="attic/backdrop/hat-shelf.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="300" source="attic/backdrop/candle-shelf.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="far" />
  </properties>
  <image width="420" height="600" source="attic/backdrop/roof-post.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="520" height="700" source="attic/backdrop/box-pile.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="560" height="560" source="attic/backdrop/dust-sheet.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="640" height="600" source="attic/backdrop/penny-farthing.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="360" height="700" source="attic/backdrop/looking-glass.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="far" />
  </properties>
  <image width="420" height="600" source="attic/backdrop/roof-post-upper.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="600" height="600" source="attic/backdrop/window-moon.png" />
 </tile>
 <tile id="201">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="600" height="600" source="attic/backdrop/window-gable.png" />
 </tile>
 <tile id="202">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="190" height="270" source="attic/backdrop/picture-ancestor.png" />
 </tile>
 <tile id="203">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="260" height="230" source="attic/backdrop/picture-ship.png" />
 </tile>
 <tile id="204">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="440" height="440" source="attic/backdrop/wall-lamp.png" />
 </tile>
 <tile id="205">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="280" height="280" source="attic/backdrop/ships-wheel.png" />
 </tile>
 <tile id="206">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="280" height="340" source="attic/backdrop/racquets.png" />
 </tile>
</tileset>
