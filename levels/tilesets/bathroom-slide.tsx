<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="bathroom-slide" tilewidth="620" tileheight="820" tilecount="10" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="stay" />
   <property name="sound" value="toot" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="520" height="820" source="bathroom/slide/helter-skelter.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="squeak" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="130" height="70" source="bathroom/slide/mint-soap.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="squeak" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="130" height="70" source="bathroom/slide/lemon-soap.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="squeak" />
   <property name="throws" value="hearts" />
  </properties>
  <image width="150" height="170" source="bathroom/slide/penguin.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="rustle" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="130" height="250" source="bathroom/slide/pennant.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="hangs" />
   <property name="suits" value="prop" />
   <property name="motion" value="sway" />
   <property name="poke" value="swing" />
   <property name="sound" value="squeak" />
   <property name="throws" value="bubbles" />
  </properties>
  <image width="130" height="240" source="bathroom/slide/soap-on-a-rope.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="22" />
   <property name="motion_seconds" type="float" value="6" />
  </properties>
  <image width="440" height="560" source="bathroom/slide/bubble-balloon.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="drift" />
   <property name="motion_size" type="float" value="40" />
   <property name="motion_seconds" type="float" value="9" />
  </properties>
  <image width="620" height="400" source="bathroom/slide/foam-cloud.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="bathroom/slide/medallion.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="130" height="70" source="bathroom/slide/ticket.png" />
 </tile>
</tileset>
