<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="greenhouse-moonflowers" tilewidth="680" tileheight="720" tilecount="7" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="prop" />
   <property name="poke" value="part" />
   <property name="sound" value="chime" />
   <property name="throws" value="petals" />
  </properties>
  <image width="84" height="120" source="greenhouse/moonflowers/night-bloom.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="prop" />
   <property name="motion" value="bob" />
   <property name="poke" value="spin" />
   <property name="sound" value="rustle" />
   <property name="throws" value="petals" />
  </properties>
  <image width="60" height="60" source="greenhouse/moonflowers/petal.png" />
 </tile>
 <tile id="100">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="middle" />
   <property name="motion" value="bob" />
   <property name="motion_size" type="float" value="18" />
   <property name="motion_seconds" type="float" value="5" />
  </properties>
  <image width="680" height="640" source="greenhouse/moonflowers/luna-moth.png" />
 </tile>
 <tile id="101">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="340" height="720" source="greenhouse/moonflowers/moonflower.png" />
 </tile>
 <tile id="102">
  <properties>
   <property name="mount" value="stands" />
   <property name="suits" value="middle" />
  </properties>
  <image width="340" height="640" source="greenhouse/moonflowers/lantern-lily.png" />
 </tile>
 <tile id="400">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="112" height="112" source="greenhouse/moonflowers/pressed-flower.png" />
 </tile>
 <tile id="401">
  <properties>
   <property name="mount" value="fixed" />
   <property name="suits" value="inlay" />
  </properties>
  <image width="140" height="124" source="greenhouse/moonflowers/pressed-moth.png" />
 </tile>
</tileset>
