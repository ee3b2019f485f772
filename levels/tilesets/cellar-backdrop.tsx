<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="cellar-backdrop" tilewidth="860" tileheight="1000" tilecount="20" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#ff9a50" />
   <property name="light_radius" type="float" value="560" />
   <property name="light_at" value="380,660" />
  </properties>
  <image width="760" height="860" source="cellar/backdrop/boiler.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="700" source="cellar/backdrop/jam-shelves.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="720" height="500" source="cellar/backdrop/barrels.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="260,240" />
  </properties>
  <image width="520" height="640" source="cellar/backdrop/lamp.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="poke" value="stay" />
   <property name="sound" value="rattle" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="420" height="560" source="cellar/backdrop/washing-machine.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
   <property name="light" value="#ffd98c" />
   <property name="light_at" value="470,110" />
  </properties>
  <image width="680" height="500" source="cellar/backdrop/workbench.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="600" source="cellar/backdrop/bottle-rack.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="840" height="1000" source="cellar/backdrop/far-vault.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="720" height="500" source="cellar/backdrop/far-barrels.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="860" height="860" source="cellar/backdrop/far-stairs.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="420" height="800" source="cellar/backdrop/far-tank.png" />
 </tile>
 <tile id="104">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="620" height="860" source="cellar/backdrop/far-pipes.png" />
 </tile>
 <tile id="105">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="far" />
  </properties>
  <image width="700" height="400" source="cellar/backdrop/far-coal.png" />
 </tile>
 <tile id="200">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
   <property name="light" value="#cfe0ff" />
   <property name="light_at" value="280,130" />
  </properties>
  <image width="560" height="680" source="cellar/backdrop/area-window.png" />
 </tile>
 <tile id="201">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="360" height="460" source="cellar/backdrop/coal-hatch.png" />
 </tile>
 <tile id="202">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="480" height="320" source="cellar/backdrop/tool-board.png" />
 </tile>
 <tile id="203">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
   <property name="light" value="#a8f8c0" />
   <property name="light_radius" type="float" value="140" />
  </properties>
  <image width="260" height="420" source="cellar/backdrop/fuse-box.png" />
 </tile>
 <tile id="204">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
   <property name="light" value="#ffd98c" />
   <property name="light_radius" type="float" value="420" />
  </properties>
  <image width="400" height="400" source="cellar/backdrop/bulkhead-lamp.png" />
 </tile>
 <tile id="205">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="600" height="380" source="cellar/backdrop/old-bicycle.png" />
 </tile>
 <tile id="206">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="wall" />
  </properties>
  <image width="420" height="420" source="cellar/backdrop/wall-pipes.png" />
 </tile>
</tileset>
