package dev.weft.save;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.Indexed;
import dev.weft.Relationship;
import dev.weft.Requires;
import dev.weft.Storage;
import dev.weft.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** A processed type works from its generated descriptor alone. */
class DescriptorTest {
  @Component
  record Zone(int y, int x) {}

  @Component(storage = Storage.SPARSE)
  @Requires(Zone.class)
  record Badge(@Indexed(unique = true) int number, List<Zone> visited) {}

  @Component
  @Relationship(onTargetDespawn = Relationship.Policy.DESPAWN, oneToOne = true)
  record Guards(Entity ward) {}

  private record Secret(int n) {}

  @Component
  @Requires(Secret.class)
  record Spy(@Indexed int code) {}

  /** Uses every part of the descriptors, and returns what it saw. */
  public static final class Scenario implements Supplier<List<Object>> {
    @Override
    public List<Object> get() {
      World world = new World();
      Entity ward = world.spawn(new Badge(7, new ArrayList<>(List.of(new Zone(1, 2)))));
      Entity leaving = world.spawn();
      Entity guard = world.spawn(new Guards(leaving));
      world.spawn(new Guards(ward));
      world.despawn(leaving);
      world.insertResource(new Zone(3, 4));
      world.restore(world.snapshot());
      List<Object> seen = new ArrayList<>();
      seen.add(world.isAlive(guard));
      seen.add(world.has(ward, Zone.class));
      seen.add(world.index(Badge.class, "number", Integer.class).all(7));
      seen.add(world.stateHash());
      seen.add(world.dump());
      SaveFormat format = SaveFormat.builder().saved(Zone.class, Badge.class, Guards.class).build();
      for (SaveFormat.Form form : SaveFormat.Form.values()) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        format.save(world, out, form);
        World loaded = new World();
        format.load(loaded, new ByteArrayInputStream(out.toByteArray()));
        seen.add(Arrays.toString(out.toByteArray()));
        seen.add(loaded.stateHash());
      }
      return seen;
    }
  }

  /**
   * Loads this test's classes with their record attributes and their rules' annotations renamed.
   */
  private static final class Stripping extends ClassLoader {
    Stripping() {
      super(DescriptorTest.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!name.matches(".*\\.(DescriptorTest.*|(Zone|Badge|Guards)(Ref|Mut))")) {
        return super.loadClass(name, resolve);
      }
      Class<?> known = findLoadedClass(name);
      if (known != null) {
        return known;
      }
      try (InputStream in =
          DescriptorTest.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
        byte[] bytes =
            new String(in.readAllBytes(), ISO_8859_1)
                .replace("\0\6Record", "\0\6Unused")
                .replaceAll("Ldev/weft/(Indexed|Requires|Relationship);", "Lnot/weft/$1;")
                .getBytes(ISO_8859_1);
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Test
  void aComponentNeedsNoRecordReflection() throws ReflectiveOperationException {
    ClassLoader loader = new Stripping();
    Class<?> badge = loader.loadClass(Badge.class.getName());
    assertThat(badge.isRecord()).isFalse();
    assertThat(badge.getAnnotation(Requires.class)).isNull();
    Object stripped = loader.loadClass(Scenario.class.getName()).getConstructor().newInstance();
    List<Object> ordinary = new Scenario().get();
    assertThat(ordinary).startsWith(false, true, List.of(Entity.fromLong(1L << 32)));
    assertThat(((Supplier<?>) stripped).get()).isEqualTo(ordinary);
  }

  @Test
  void aComponentThatRequiresAPrivateTypeKeepsItsRules() {
    World world = new World();
    Entity spy = world.spawn(new Spy(4));
    assertThat(world.get(spy, Secret.class).n()).isZero();
    assertThat(world.index(Spy.class, "code", Integer.class).all(4)).containsExactly(spy);
  }
}
