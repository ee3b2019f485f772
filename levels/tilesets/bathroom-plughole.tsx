<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-plughole" tilewidth="760" tileheight="600" tilecount="11" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="purr" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="760" height="600" source="bathroom/plughole/keeper.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="motion_size" type="float" value="3" />
   <property name="poke" value="swing" />
   <property name="sound" value="clink" />
  </properties>
  <image width="420" height="330" source="bathroom/plughole/great-plug.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="chime" />
   <property name="throws" value="bubbles" />
   <property name="light" value="#ff9ad0" />
  </properties>
  <image width="170" height="190" source="bathroom/plughole/anemone.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="clink" />
   <property name="throws" value="sparkles" />
   <property name="light" value="#ffd870" />
  </properties>
  <image width="170" height="130" source="bathroom/plughole/treasure.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="chirp" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="110" height="170" source="bathroom/plughole/seahorse.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="creak" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="130" height="130" source="bathroom/plughole/stopcock.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="tock" />
  </properties>
  <image width="110" height="110" source="bathroom/plughole/dial.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob sway" />
   <property name="poke" value="spin" />
   <property name="sound" value="rustle" />
  </properties>
  <image width="120" height="130" source="bathroom/plughole/lost-sock.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift bob" />
   <property name="motion_size" type="float" value="50" />
   <property name="motion_seconds" type="float" value="8" />
  </properties>
  <image width="640" height="420" source="bathroom/plughole/explorer.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="70" />
   <property name="motion_seconds" type="float" value="7" />
  </properties>
  <image width="520" height="300" source="bathroom/plughole/school.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
  </properties>
  <image width="560" height="520" source="bathroom/plughole/water-meter.png" />
 </tile>
</tileset>
