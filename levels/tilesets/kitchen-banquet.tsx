<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="kitchen-banquet" tilewidth="840" tileheight="840" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="150" height="760" source="kitchen/banquet/fork.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
  </properties>
  <image width="170" height="760" source="kitchen/banquet/spoon.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
  </properties>
  <image width="840" height="840" source="kitchen/banquet/dinner-plate.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="spin" />
   <property name="sound" value="pop" />
   <property name="throws" value="crumbs" />
  </properties>
  <image width="100" height="140" source="kitchen/banquet/apple-core.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="squash" />
   <property name="sound" value="squeak" />
  </properties>
  <image width="190" height="110" source="kitchen/banquet/banana-skin.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="hop" />
   <property name="sound" value="rattle" />
  </properties>
  <image width="210" height="90" source="kitchen/banquet/fish-bones.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="rustle" />
   <property name="throws" value="confetti" />
  </properties>
  <image width="140" height="80" source="kitchen/banquet/wrapper.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="340" height="800" source="kitchen/banquet/washing-up.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="520" height="700" source="kitchen/banquet/bitten-cake.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="460" height="760" source="kitchen/banquet/candelabra.png" />
 </tile>
 <tile id="103">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="420" height="640" source="kitchen/banquet/sundae.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="168" height="112" source="kitchen/banquet/bite.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="kitchen/banquet/pips.png" />
 </tile>
 <tile id="402">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="kitchen/banquet/kiwi.png" />
 </tile>
</tileset>
