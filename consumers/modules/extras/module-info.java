module extras {
  requires dev.weft.gdx;
  requires dev.weft.inspector;
  requires dev.weft.net;
  requires dev.weft.save;
  requires gdx;

  opens extras to
      dev.weft;
}
