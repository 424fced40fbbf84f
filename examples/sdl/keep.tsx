<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep" tilewidth="32" tileheight="32" tilecount="3" columns="3">
 <image source="keep.png" width="96" height="32"/>
 <tile id="1" type="Mud"/>
</tileset>
