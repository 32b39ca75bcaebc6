package dev.weft.processor.read;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Filter;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.Named;
import dev.weft.processor.model.RowModel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads a parameter that the app supplies: time, commands, a resource, a query and so on. */
final class InjectionReader {
  private final Elements elements;
  private final Types types;
  private final PackageElement home;
  private final FetchReader fetches;

  InjectionReader(Elements elements, Types types, PackageElement home) {
    this.elements = elements;
    this.types = types;
    this.home = home;
    fetches = new FetchReader(elements, types, home);
  }

  Injection read(VariableElement parameter, Injection.Kind kind) {
    TypeMirror type = parameter.asType();
    Mirrors.requireUsable(type, parameter, home);
    TypeName declared = TypeName.get(type);
    if (Mirrors.element(type).getTypeParameters().isEmpty()) {
      return new Injection(
          parameter, declared, kind, null, CodeBlock.of(""), false, null, List.of());
    }
    TypeMirror argument = fetches.argument(parameter, type);
    Named subject = fetches.named(argument);
    CodeBlock arguments =
        switch (kind) {
          case LOCAL -> initial(parameter, argument);
          case INDEX -> index(parameter, argument);
          case LOOKUP, LOOKUP_MUT, REMOVED -> fetches.component(parameter, argument).literal();
          default -> subject.literal();
        };
    boolean optional =
        (kind == Injection.Kind.RES || kind == Injection.Kind.RES_MUT)
            && Mirrors.isNullable(parameter, type);
    RowModel row = kind == Injection.Kind.QUERY ? row(parameter, argument) : null;
    List<Filter> filters = fetches.filters(parameter);
    return new Injection(parameter, declared, kind, subject, arguments, optional, row, filters);
  }

  private RowModel row(Element parameter, TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED || !Mirrors.has(Mirrors.element(type), Api.ROW)) {
      throw new Misuse(
          parameter,
          "not-a-row",
          fetches.named(type).simple() + " is not a row type, which a Query needs.",
          "Declare an interface with @Row and a method for each thing to fetch.");
    }
    return new RowReader(elements, types).readFor(parameter, Mirrors.element(type), home);
  }

  private CodeBlock index(Element parameter, TypeMirror key) {
    if (!(Mirrors.value(parameter, Api.INDEX_BY, "field") instanceof String field)) {
      if (key.toString().startsWith("java.lang.") || Mirrors.is(key, Api.ENTITY)) {
        throw new Misuse(
            parameter,
            "bad-signature",
            parameter.getSimpleName() + " does not say which component's field is its key.",
            "Add @Index.By(type = ..., field = \"...\").");
      }
      return fetches.component(parameter, key).literal();
    }
    TypeMirror type = Mirrors.classes(parameter, Api.INDEX_BY, "type").get(0);
    Named component = fetches.component(parameter, type);
    if (type.getKind() == TypeKind.DECLARED) {
      checkKey(parameter, Mirrors.element(type), field, key);
    }
    return CodeBlock.of(
        "$T.class, $S, $L", component.erased(), field, fetches.named(key).literal());
  }

  // Only a record shows all its fields to the compiler; the world checks any other type.
  private void checkKey(Element parameter, TypeElement component, String name, TypeMirror key) {
    List<String> known = new ArrayList<>();
    for (Element field : component.getRecordComponents()) {
      TypeMirror type = field.asType();
      type = type.getKind().isPrimitive() ? types.boxedClass((PrimitiveType) type).asType() : type;
      if (field.getSimpleName().contentEquals(name)
          && types.isSameType(types.erasure(type), types.erasure(key))) {
        return;
      }
      known.add(fetches.named(type).simple() + " " + field.getSimpleName());
    }
    if (!known.isEmpty()) {
      throw new Misuse(
          parameter,
          "unknown-field",
          component.getSimpleName()
              + " has no field \""
              + name
              + "\" of type "
              + fetches.named(key).simple()
              + ".",
          "Name one of " + known + ".");
    }
  }

  private CodeBlock initial(Element parameter, TypeMirror type) {
    return switch (fetches.named(type).erased().toString()) {
      case "java.lang.Integer" -> CodeBlock.of("() -> 0");
      case "java.lang.Long" -> CodeBlock.of("() -> 0L");
      case "java.lang.Float" -> CodeBlock.of("() -> 0f");
      case "java.lang.Double" -> CodeBlock.of("() -> 0d");
      case "java.lang.Short" -> CodeBlock.of("() -> (short) 0");
      case "java.lang.Byte" -> CodeBlock.of("() -> (byte) 0");
      case "java.lang.Character" -> CodeBlock.of("() -> (char) 0");
      case "java.lang.Boolean" -> CodeBlock.of("() -> false");
      case "java.util.List" -> CodeBlock.of("$T::new", ArrayList.class);
      case "java.util.Map" -> CodeBlock.of("$T::new", LinkedHashMap.class);
      case "java.util.Set" -> CodeBlock.of("$T::new", LinkedHashSet.class);
      default -> constructor(parameter, type);
    };
  }

  private CodeBlock constructor(Element parameter, TypeMirror type) {
    if (type.getKind() == TypeKind.DECLARED && isConstructible(Mirrors.element(type))) {
      return CodeBlock.of("$T::new", fetches.named(type).erased());
    }
    throw new Misuse(
        parameter,
        "bad-signature",
        "Weft cannot make the first "
            + fetches.named(type).simple()
            + " of the local "
            + parameter.getSimpleName()
            + ".",
        "Give it a constructor without parameters that is not private, or hold it in a class that has one.");
  }

  private boolean isConstructible(TypeElement type) {
    boolean inner =
        type.getNestingKind().isNested() && !type.getModifiers().contains(Modifier.STATIC);
    return !inner
        && !type.getModifiers().contains(Modifier.ABSTRACT)
        && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .anyMatch(made -> made.getParameters().isEmpty() && Mirrors.isVisible(made, home));
  }
}
