package dev.weft.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Identity;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.Named;
import dev.weft.processor.model.Parameter;
import java.util.List;
import java.util.Objects;

/** Writes the class that calls one observer, and the call that registers it. */
final class ObserverWriter {
  private final MethodModel observer;
  private final String kind;
  private final Binding binding;

  ObserverWriter(MethodModel observer, String kind, ClassName name) {
    this.observer = observer;
    this.kind = kind;
    List<Injection> injected =
        observer.all(Injection.class).stream()
            .filter(i -> i.kind() != Injection.Kind.COMMANDS && i.kind() != Injection.Kind.TRIGGER)
            .toList();
    binding =
        new Binding(
            observer,
            name,
            injected,
            List.of("entity", "previous", "value", "trigger", "commands"));
  }

  /**
   * The call on a world that registers an instance of the class. The class implements no observer
   * interface, whose member types would hide a user's types of the same names.
   */
  CodeBlock register(CodeBlock instance) {
    return switch (kind) {
      case "DESPAWN" -> CodeBlock.of("onDespawn($L::observe)", instance);
      case "TRIGGER" -> CodeBlock.of("on($L, $L::observe)", subject().literal(), instance);
      case "OVERWRITE" ->
          CodeBlock.of("onOverwrite($L, $L::observe)", subject().literal(), instance);
      case "REMOVE" -> CodeBlock.of("onRemove($L, $L::observe)", subject().literal(), instance);
      default -> CodeBlock.of("onAdd($L, $L::observe)", subject().literal(), instance);
    };
  }

  TypeSpec write() {
    MethodSpec.Builder observe = MethodSpec.methodBuilder("observe");
    switch (kind) {
      case "DESPAWN" -> {
        observe.addParameter(Api.ENTITY, "entity");
      }
      case "TRIGGER" -> {
        observe.addParameter(of(Api.api("Trigger")), "trigger");
      }
      case "OVERWRITE" -> {
        observe.addParameter(Api.ENTITY, "entity").addParameter(subject().full(), "previous");
        observe.addParameter(subject().full(), "value");
      }
      default -> {
        observe.addParameter(Api.ENTITY, "entity").addParameter(subject().full(), "value");
      }
    }
    CodeBlock call = CodeBlock.builder().addStatement("$L", binding.call(this::argument)).build();
    observe
        .addParameter(Api.COMMANDS, "commands")
        .addCode(binding.locals())
        .addCode(binding.rethrowing(call));
    binding.type.addMethod(observe.build());
    return binding.build();
  }

  private CodeBlock argument(Parameter parameter) {
    if (parameter instanceof Identity identity) {
      return CodeBlock.of(identity.isHandle() ? "entity.toLong()" : "entity");
    }
    if (parameter instanceof Injection injection) {
      return CodeBlock.of(injection.kind() == Injection.Kind.COMMANDS ? "commands" : "trigger");
    }
    if (kind.equals("TRIGGER")) {
      return CodeBlock.of("trigger.event()");
    }
    boolean first = parameter.equals(observer.all(Fetch.class).get(0));
    return CodeBlock.of(kind.equals("OVERWRITE") && first ? "previous" : "value");
  }

  private TypeName of(ClassName generic) {
    return ParameterizedTypeName.get(generic, subject().full());
  }

  private Named subject() {
    for (Injection injection : observer.all(Injection.class)) {
      if (injection.kind() == Injection.Kind.TRIGGER) {
        return Objects.requireNonNull(injection.subject());
      }
    }
    return observer.all(Fetch.class).get(0).component();
  }
}
