module sim {
  requires dev.weft;
  requires static org.jspecify;

  opens sim.parts to
      dev.weft;
  opens sim.rules to
      dev.weft;
}
