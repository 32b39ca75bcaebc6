package dev.weft.benchmarks.peers;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;

/**
 * Makes a hundred systems from one source. Most peers allow one system of a class, and in a game
 * each system has its own code.
 */
public final class ClassCopy {
  private ClassCopy() {}

  /** Defines a new class with the template's code, and calls its only constructor. */
  public static Object instantiate(Class<?> template, Object... arguments) {
    String file = "/" + template.getName().replace('.', '/') + ".class";
    try (InputStream code = template.getResourceAsStream(file)) {
      Class<?> copy =
          MethodHandles.lookup().defineHiddenClass(code.readAllBytes(), true).lookupClass();
      return copy.getDeclaredConstructors()[0].newInstance(arguments);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("cannot copy " + template, e);
    }
  }
}
