package dev.weft.benchmarks.weft;

import dev.weft.EcsSystem;
import dev.weft.SystemDef;
import java.io.IOException;
import java.io.InputStream;

/** One of the hundred small systems. */
public final class Small {
  private final float amount;

  private Small(float amount) {
    this.amount = amount;
  }

  @EcsSystem
  Data.Health add(Data.Health health) {
    return new Data.Health(health.value() + amount);
  }

  public static SystemDef system(int amount) {
    return SmallSystems.add(new Small(amount)).named("small" + amount);
  }

  /** As in a game, and for the peers, each system has its own code: here, from its own loader. */
  static SystemDef copy(int amount) {
    ClassLoader parent = Small.class.getClassLoader();
    ClassLoader loader =
        new ClassLoader(parent) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith(Small.class.getName())) {
              return super.loadClass(name, resolve);
            }
            try (InputStream in = parent.getResourceAsStream(name.replace('.', '/') + ".class")) {
              byte[] code = in.readAllBytes();
              return defineClass(name, code, 0, code.length);
            } catch (IOException e) {
              throw new ClassNotFoundException(name, e);
            }
          }
        };
    try {
      Class<?> copy = Class.forName(Small.class.getName(), true, loader);
      return (SystemDef) copy.getMethod("system", int.class).invoke(null, amount);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot copy the small system", e);
    }
  }
}
