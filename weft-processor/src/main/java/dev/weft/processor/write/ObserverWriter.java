package dev.weft.processor.write;

import static dev.weft.processor.write.TypeNames.classLiteral;
import static dev.weft.processor.write.TypeNames.typeName;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.model.EntityParameter;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.MethodModel.Observed;
import dev.weft.processor.model.Parameter;
import dev.weft.processor.model.TypeUse;
import java.util.List;
import java.util.Objects;

/** Writes the class that calls one observer, and the call that registers it. */
final class ObserverWriter {
  private final MethodModel observer;
  private final Observed kind;
  private final BoundClass bound;

  ObserverWriter(MethodModel observer, Observed kind, ClassName name) {
    this.observer = observer;
    this.kind = kind;
    List<Injection> injected =
        observer.all(Injection.class).stream()
            .filter(i -> i.kind() != Injection.Kind.COMMANDS && i.kind() != Injection.Kind.TRIGGER)
            .toList();
    bound =
        new BoundClass(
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
      case DESPAWN -> CodeBlock.of("onDespawn($L::observe)", instance);
      case ENTER -> CodeBlock.of("onEnter($L, $L::observe)", classLiteral(subject()), instance);
      case EXIT -> CodeBlock.of("onExit($L, $L::observe)", classLiteral(subject()), instance);
      case TRIGGER -> CodeBlock.of("on($L, $L::observe)", classLiteral(subject()), instance);
      case OVERWRITE ->
          CodeBlock.of("onOverwrite($L, $L::observe)", classLiteral(subject()), instance);
      case REMOVE -> CodeBlock.of("onRemove($L, $L::observe)", classLiteral(subject()), instance);
      case ADD -> CodeBlock.of("onAdd($L, $L::observe)", classLiteral(subject()), instance);
    };
  }

  TypeSpec write() {
    MethodSpec.Builder observe = MethodSpec.methodBuilder("observe");
    switch (kind) {
      case DESPAWN, ENTER, EXIT -> {
        observe.addParameter(CoreTypes.ENTITY, "entity");
      }
      case TRIGGER -> {
        observe.addParameter(
            ParameterizedTypeName.get(CoreTypes.TRIGGER, typeName(subject().type())), "trigger");
      }
      case OVERWRITE -> {
        observe
            .addParameter(CoreTypes.ENTITY, "entity")
            .addParameter(typeName(subject().type()), "previous");
        observe.addParameter(typeName(subject().type()), "value");
      }
      case ADD, REMOVE -> {
        observe
            .addParameter(CoreTypes.ENTITY, "entity")
            .addParameter(typeName(subject().type()), "value");
      }
    }
    CodeBlock call = CodeBlock.builder().addStatement("$L", bound.call(this::argument)).build();
    observe
        .addParameter(CoreTypes.COMMANDS, "commands")
        .addCode(bound.locals())
        .addCode(bound.rethrowing(call));
    bound.type.addMethod(observe.build());
    return bound.build();
  }

  private CodeBlock argument(Parameter parameter) {
    if (parameter instanceof EntityParameter entity) {
      return CodeBlock.of(entity.isHandle() ? "entity.toLong()" : "entity");
    }
    if (parameter instanceof Injection injection) {
      return CodeBlock.of(injection.kind() == Injection.Kind.COMMANDS ? "commands" : "trigger");
    }
    if (kind == Observed.TRIGGER) {
      return CodeBlock.of("trigger.event()");
    }
    boolean first = parameter.equals(observer.all(Fetch.class).get(0));
    return CodeBlock.of(kind == Observed.OVERWRITE && first ? "previous" : "value");
  }

  private TypeUse subject() {
    MethodModel.Followed followed = observer.followed();
    if (followed != null) {
      return followed.row();
    }
    for (Injection injection : observer.all(Injection.class)) {
      if (injection.kind() == Injection.Kind.TRIGGER) {
        return Objects.requireNonNull(injection.subject());
      }
    }
    return observer.all(Fetch.class).get(0).component();
  }
}
