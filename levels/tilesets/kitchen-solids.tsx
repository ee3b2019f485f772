<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="kitchen-solids" tilewidth="280" tileheight="224" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="solid">
  <image width="56" height="56" source="kitchen/solids/sugar-lump.png" />
 </tile>
 <tile id="1" type="solid">
  <image width="112" height="112" source="kitchen/solids/sugar-cube.png" />
 </tile>
 <tile id="2" type="solid">
  <image width="112" height="168" source="kitchen/solids/tin-tomatoes.png" />
 </tile>
 <tile id="3" type="solid">
  <image width="112" height="112" source="kitchen/solids/tin-peas.png" />
 </tile>
 <tile id="4" type="solid">
  <image width="168" height="112" source="kitchen/solids/tin-sardines.png" />
 </tile>
 <tile id="5" type="solid">
  <image width="224" height="168" source="kitchen/solids/tin-biscuits.png" />
 </tile>
 <tile id="6" type="solid">
  <image width="168" height="56" source="kitchen/solids/custard-cream.png" />
 </tile>
 <tile id="7" type="solid">
  <image width="224" height="56" source="kitchen/solids/bourbon.png" />
 </tile>
 <tile id="8" type="solid">
  <image width="112" height="56" source="kitchen/solids/pink-wafer.png" />
 </tile>
 <tile id="9" type="solid">
  <image width="280" height="56" source="kitchen/solids/cookbook.png" />
 </tile>
 <tile id="10" type="solid">
  <image width="168" height="112" source="kitchen/solids/cheese.png" />
 </tile>
 <tile id="11" type="solid">
  <image width="112" height="112" source="kitchen/solids/battenberg.png" />
 </tile>
 <tile id="12" type="solid">
  <image width="168" height="224" source="kitchen/solids/cereal-box.png" />
 </tile>
</tileset>
