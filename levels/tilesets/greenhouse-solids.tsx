<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="greenhouse-solids" tilewidth="280" tileheight="168" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="solid">
  <image width="112" height="112" source="greenhouse/solids/pot.png" />
 </tile>
 <tile id="1" type="solid">
  <image width="56" height="56" source="greenhouse/solids/pot-small.png" />
 </tile>
 <tile id="2" type="solid">
  <image width="168" height="168" source="greenhouse/solids/pot-glazed.png" />
 </tile>
 <tile id="3" type="solid">
  <image width="280" height="112" source="greenhouse/solids/trough.png" />
 </tile>
 <tile id="4" type="solid">
  <image width="112" height="112" source="greenhouse/solids/crate.png" />
 </tile>
 <tile id="5" type="solid">
  <image width="224" height="168" source="greenhouse/solids/crate-large.png" />
 </tile>
 <tile id="6" type="solid">
  <image width="112" height="168" source="greenhouse/solids/seeds-sunflower.png" />
 </tile>
 <tile id="7" type="solid">
  <image width="112" height="168" source="greenhouse/solids/seeds-poppy.png" />
 </tile>
 <tile id="8" type="solid">
  <image width="112" height="56" source="greenhouse/solids/brick.png" />
 </tile>
 <tile id="9" type="solid">
  <image width="168" height="56" source="greenhouse/solids/brick-long.png" />
 </tile>
 <tile id="10" type="solid">
  <image width="224" height="56" source="greenhouse/solids/log.png" />
 </tile>
 <tile id="11" type="solid">
  <image width="168" height="112" source="greenhouse/solids/beehive.png" />
 </tile>
</tileset>
