<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="playroom-backdrop" tilewidth="760" tileheight="860" tilecount="24" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="300,420" />
   <property name="light_radius" type="float" value="420" />
  </properties>
  <image width="600" height="860" source="playroom/backdrop/floor-lamp.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="500" source="playroom/backdrop/rocking-horse.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="500" height="640" source="playroom/backdrop/dolls-house.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="440" height="500" source="playroom/backdrop/big-teddy.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="660" source="playroom/backdrop/play-tent.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="380" height="680" source="playroom/backdrop/easel.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="260" source="playroom/backdrop/toy-shelf.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="260,330" />
   <property name="light_radius" type="float" value="400" />
  </properties>
  <image width="520" height="640" source="playroom/backdrop/pendant-lamp.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="640" source="playroom/backdrop/moonbeam.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="260" source="playroom/backdrop/train-shelf.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="300" source="playroom/backdrop/night-shelf.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="far" />
  </properties>
  <image width="420" height="600" source="playroom/backdrop/bookcase.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="760" height="520" source="playroom/backdrop/bed.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="440" height="760" source="playroom/backdrop/wardrobe.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="340" height="700" source="playroom/backdrop/giraffe.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="460" height="620" source="playroom/backdrop/chest-of-drawers.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="far" />
  </properties>
  <image width="420" height="600" source="playroom/backdrop/bookcase-upper.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="600" height="640" source="playroom/backdrop/window-moon.png" />
 </tile>
 <tile id="201">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="600" height="640" source="playroom/backdrop/window-crescent.png" />
 </tile>
 <tile id="202">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="230" height="250" source="playroom/backdrop/picture-boat.png" />
 </tile>
 <tile id="203">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="170" height="270" source="playroom/backdrop/picture-rabbit.png" />
 </tile>
 <tile id="204">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="200" height="380" source="playroom/backdrop/cuckoo-clock.png" />
 </tile>
 <tile id="205">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
   <property name="motion" value="bob" />
  </properties>
  <image width="240" height="420" source="playroom/backdrop/kite.png" />
 </tile>
 <tile id="206">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="440" height="440" source="playroom/backdrop/moon-lamp.png" />
 </tile>
</tileset>
