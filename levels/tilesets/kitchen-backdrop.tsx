<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="kitchen-backdrop" tilewidth="700" tileheight="740" tilecount="23" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="600" height="680" source="kitchen/backdrop/cooker.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="700" height="620" source="kitchen/backdrop/supper-table.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="360" height="660" source="kitchen/backdrop/chair.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="480" height="440" source="kitchen/backdrop/sleeping-cat.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="620" source="kitchen/backdrop/cake-stand.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="260" source="kitchen/backdrop/jar-shelf.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="260,330" />
   <property name="light_radius" type="float" value="400" />
  </properties>
  <image width="520" height="640" source="kitchen/backdrop/pendant-lamp.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="640" source="kitchen/backdrop/moonbeam.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="260" source="kitchen/backdrop/tea-shelf.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="300" source="kitchen/backdrop/bread-shelf.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="far" />
  </properties>
  <image width="420" height="600" source="kitchen/backdrop/pantry.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="400" height="740" source="kitchen/backdrop/fridge.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="560" height="720" source="kitchen/backdrop/dresser.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="600" height="560" source="kitchen/backdrop/sink.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="340" height="680" source="kitchen/backdrop/broom-and-bucket.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="stacks" />
   <property name="suits" value="far" />
  </properties>
  <image width="420" height="600" source="kitchen/backdrop/pantry-upper.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="600" height="640" source="kitchen/backdrop/window-moon.png" />
 </tile>
 <tile id="201">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="600" height="640" source="kitchen/backdrop/window-crescent.png" />
 </tile>
 <tile id="202">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="200" height="200" source="kitchen/backdrop/clock.png" />
 </tile>
 <tile id="203">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="280" height="260" source="kitchen/backdrop/plates.png" />
 </tile>
 <tile id="204">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="250" height="240" source="kitchen/backdrop/picture-fruit.png" />
 </tile>
 <tile id="205">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
   <property name="light" value="#ffd98c" />
  </properties>
  <image width="440" height="440" source="kitchen/backdrop/wall-lamp.png" />
 </tile>
 <tile id="206">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="300" height="300" source="kitchen/backdrop/utensil-rail.png" />
 </tile>
</tileset>
