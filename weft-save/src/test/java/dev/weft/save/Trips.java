package dev.weft.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.WeftException;
import dev.weft.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Short ways to save, load and expect errors. */
final class Trips {
  private Trips() {}

  static SaveFormat format(Class<?>... types) {
    return SaveFormat.builder().saved(types).build();
  }

  static byte[] bytes(SaveFormat format, World world, SaveFormat.Form form) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.save(world, out, form);
    return out.toByteArray();
  }

  static byte[] bytes(SaveFormat format, App app, SaveFormat.Form form) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.save(app, out, form);
    return out.toByteArray();
  }

  static byte[] bytes(SaveFormat format, Scene scene, SaveFormat.Form form) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.save(scene, out, form);
    return out.toByteArray();
  }

  static String json(SaveFormat format, World world) {
    return new String(bytes(format, world, SaveFormat.Form.JSON), StandardCharsets.UTF_8);
  }

  static InputStream in(byte[] bytes) {
    return new ByteArrayInputStream(bytes);
  }

  static InputStream in(String text) {
    return in(text.getBytes(StandardCharsets.UTF_8));
  }

  static World load(SaveFormat format, InputStream in) {
    World world = new World();
    format.load(world, in);
    return world;
  }

  static World trip(SaveFormat from, World world, SaveFormat.Form form, SaveFormat to) {
    return load(to, in(bytes(from, world, form)));
  }

  static World worldOf(Object... components) {
    World world = new World();
    world.spawn(components);
    return world;
  }

  static <T> T only(World world, Class<T> type) {
    return world.get(world.query(type).single(), type);
  }

  static void assertFails(String code, Runnable action, String... words) {
    assertThatThrownBy(action::run)
        .isInstanceOf(WeftException.class)
        .hasMessageStartingWith("[" + code + "]")
        .satisfies(
            error ->
                Arrays.stream(words).forEach(word -> assertThat(error).hasMessageContaining(word)));
  }
}
