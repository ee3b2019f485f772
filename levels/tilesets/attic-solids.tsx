<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="attic-solids" tilewidth="280" tileheight="168" tilecount="12" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="solid">
  <image width="224" height="168" source="attic/solids/trunk.png" />
 </tile>
 <tile id="1" type="solid">
  <image width="168" height="112" source="attic/solids/trunk-small.png" />
 </tile>
 <tile id="2" type="solid">
  <image width="224" height="56" source="attic/solids/suitcase-blue.png" />
 </tile>
 <tile id="3" type="solid">
  <image width="168" height="56" source="attic/solids/suitcase-tan.png" />
 </tile>
 <tile id="4" type="solid">
  <image width="112" height="112" source="attic/solids/box.png" />
 </tile>
 <tile id="5" type="solid">
  <image width="168" height="168" source="attic/solids/box-large.png" />
 </tile>
 <tile id="6" type="solid">
  <image width="112" height="112" source="attic/solids/crate.png" />
 </tile>
 <tile id="7" type="solid">
  <image width="280" height="56" source="attic/solids/atlas.png" />
 </tile>
 <tile id="8" type="solid">
  <image width="168" height="56" source="attic/solids/album.png" />
 </tile>
 <tile id="9" type="solid">
  <image width="112" height="112" source="attic/solids/hatbox.png" />
 </tile>
 <tile id="10" type="solid">
  <image width="56" height="56" source="attic/solids/cotton-reel.png" />
 </tile>
 <tile id="11" type="solid">
  <image width="168" height="112" source="attic/solids/wireless.png" />
 </tile>
</tileset>
