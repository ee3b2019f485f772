<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="playroom-solids" tilewidth="280" tileheight="168" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="solid">
  <image width="112" height="112" source="playroom/solids/block-a.png" />
 </tile>
 <tile id="1" type="solid">
  <image width="112" height="112" source="playroom/solids/block-b.png" />
 </tile>
 <tile id="2" type="solid">
  <image width="112" height="112" source="playroom/solids/block-c.png" />
 </tile>
 <tile id="3" type="solid">
  <image width="112" height="112" source="playroom/solids/block-1.png" />
 </tile>
 <tile id="4" type="solid">
  <image width="112" height="112" source="playroom/solids/block-2.png" />
 </tile>
 <tile id="5" type="solid">
  <image width="112" height="112" source="playroom/solids/block-3.png" />
 </tile>
 <tile id="6" type="solid">
  <image width="112" height="112" source="playroom/solids/block-heart.png" />
 </tile>
 <tile id="7" type="solid">
  <image width="224" height="56" source="playroom/solids/book-red.png" />
 </tile>
 <tile id="8" type="solid">
  <image width="280" height="56" source="playroom/solids/book-green.png" />
 </tile>
 <tile id="9" type="solid">
  <image width="224" height="56" source="playroom/solids/book-violet.png" />
 </tile>
 <tile id="10" type="solid">
  <image width="168" height="56" source="playroom/solids/book-yellow.png" />
 </tile>
 <tile id="11" type="solid">
  <image width="168" height="56" source="playroom/solids/book-blue.png" />
 </tile>
 <tile id="12" type="solid">
  <image width="112" height="56" source="playroom/solids/brick-red.png" />
 </tile>
 <tile id="13" type="solid">
  <image width="168" height="56" source="playroom/solids/brick-blue.png" />
 </tile>
 <tile id="14" type="solid">
  <image width="56" height="56" source="playroom/solids/brick-yellow.png" />
 </tile>
 <tile id="15" type="solid">
  <image width="56" height="56" source="playroom/solids/die.png" />
 </tile>
 <tile id="16" type="solid">
  <image width="56" height="112" source="playroom/solids/domino.png" />
 </tile>
 <tile id="17" type="solid">
  <image width="168" height="112" source="playroom/solids/drum.png" />
 </tile>
 <tile id="18" type="solid">
  <image width="224" height="168" source="playroom/solids/toy-chest.png" />
 </tile>
</tileset>
