package dev.weft.processor.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.Misuse;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * The classes that an incremental build keeps from the build before.
 *
 * <p>A new type can take the short names from a nested one that is not being compiled again. The
 * classes that use those names would not be compiled either, so the build would pass although a
 * clean one fails.
 */
public final class EarlierOutput {
  private final Set<ClassId> compiled = new HashSet<>();

  /** Notes the types of a round, whose earlier classes will be replaced. */
  public void beginRound(Set<? extends Element> roots) {
    ElementFilter.typesIn(roots).forEach(root -> compiled.add(Declarations.classId(root)));
  }

  /** Fails if a new type takes away a namesake's short names while a kept class still uses them. */
  public void requireNoLostName(
      TypeElement type, TypeElement namesake, GeneratedNames.Group group, Filer filer) {
    if (namesake.getNestingKind() == NestingKind.TOP_LEVEL
        || compiled.contains(Declarations.classId(namesake).topLevel())) {
      return;
    }
    List<ClassId> lost = GeneratedNames.shortNames(namesake, group);
    ClassId full = GeneratedNames.fullNames(namesake, group).get(0);
    try {
      Path output = outputFolder(namesake, filer);
      if (output == null
          || !Files.exists(classFile(output, lost.get(0)))
          || Files.exists(classFile(output, full))) {
        return;
      }
      // A top-level type always gets the short names, so it would overwrite the namesake's classes.
      if (type.getNestingKind() == NestingKind.TOP_LEVEL || isUsed(output, namesake, lost)) {
        throw new Misuse(
            Declarations.of(type),
            "name-taken",
            type.getQualifiedName()
                + " shares its name with "
                + namesake.getQualifiedName()
                + ", whose "
                + lost.get(0).simpleName()
                + " therefore becomes "
                + full.simpleName()
                + ", but compiled classes still use the old name.",
            "Rename one of the two, or use the new names and build from clean.");
      }
    } catch (IOException e) {
      throw new Misuse(
          Declarations.of(type),
          "cannot-write",
          "Weft could not read the earlier build's classes: " + e.getMessage() + ".",
          "Check the compiler's output folder, or build from clean.");
    }
  }

  /** The folder that the type was compiled into, or null if that is not this build's own. */
  private static @Nullable Path outputFolder(TypeElement type, Filer filer) {
    ClassId name = Declarations.classId(type).topLevel();
    URI file;
    try {
      file =
          filer
              .getResource(
                  StandardLocation.CLASS_OUTPUT, name.packageName(), name.simpleName() + ".class")
              .toUri();
    } catch (IOException absent) {
      return null;
    }
    if (!"file".equals(file.getScheme())) {
      return null;
    }
    return Path.of(file)
        .resolve("../".repeat(name.qualifiedName().split("\\.", -1).length))
        .normalize();
  }

  private boolean isUsed(Path output, TypeElement namesake, List<ClassId> names)
      throws IOException {
    Set<Path> ignored = new HashSet<>();
    Stream.of(compiled, names, List.of(ComponentModel.columnOf(Declarations.classId(namesake))))
        .flatMap(Collection::stream)
        .forEach(name -> ignored.add(classFile(output, name)));
    try (Stream<Path> files = Files.walk(output)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
        Path topLevel =
            file.resolveSibling(file.getFileName().toString().replaceFirst("\\$.*", ".class"));
        if (!ignored.contains(topLevel) && mentions(Files.readAllBytes(file), names)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Searches a class file for a name, either in a descriptor or as a length-prefixed constant. */
  private static boolean mentions(byte[] classFile, List<ClassId> names) {
    String bytes = new String(classFile, ISO_8859_1);
    return names.stream()
        .map(name -> new String(internalName(name).getBytes(UTF_8), ISO_8859_1))
        .anyMatch(
            name ->
                bytes.contains("L" + name + ";")
                    || bytes.contains((char) (name.length() & 0xFF) + name));
  }

  private static Path classFile(Path output, ClassId name) {
    return output.resolve(internalName(name) + ".class");
  }

  private static String internalName(ClassId topLevel) {
    return topLevel.qualifiedName().replace('.', '/');
  }
}
