module sim {
  requires dev.weft;
  requires static org.jspecify;
}
