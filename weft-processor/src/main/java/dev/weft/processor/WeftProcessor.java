package dev.weft.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.weft.processor.check.ObserverRules;
import dev.weft.processor.check.ShapeRules;
import dev.weft.processor.check.SystemRules;
import dev.weft.processor.model.Api;
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.RowModel;
import dev.weft.processor.read.ComponentReader;
import dev.weft.processor.read.MethodReader;
import dev.weft.processor.read.Names;
import dev.weft.processor.read.RowReader;
import dev.weft.processor.write.ColumnWriter;
import dev.weft.processor.write.OwnerWriter;
import dev.weft.processor.write.RowWriter;
import dev.weft.processor.write.ViewWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;

/**
 * Writes the columns, views, queries and loops for Weft's annotations. The compiler creates it and
 * calls it from one thread.
 */
public final class WeftProcessor extends AbstractProcessor {
  // By name: an element that is kept for a later round stays unresolved in it.
  private record Job(Kind kind, String typeName) {}

  private enum Kind {
    COMPONENT,
    ROW,
    METHODS
  }

  private final Set<Job> waiting = new LinkedHashSet<>();
  private boolean failed;

  /** For the compiler. */
  public WeftProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // All of Weft's, since -Xlint:processing warns of each one that nobody claims.
    return Set.of("dev.weft.*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they would fail a build with -Werror.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement annotation : annotations) {
      for (Element element : round.getElementsAnnotatedWith(annotation)) {
        enlist(ClassName.get(annotation), element);
      }
    }
    // After an error, types that it kept from being generated would only add noise.
    if (round.processingOver() && (failed || round.errorRaised())) {
      return true;
    }
    Names names = new Names(round.getRootElements());
    // Each kind waits a round for the code of the one before, lest it read an earlier build's.
    for (Kind kind : Kind.values()) {
      if (runAll(kind, names, round.processingOver())) {
        break;
      }
    }
    return true;
  }

  private void enlist(ClassName annotation, Element element) {
    if (element instanceof TypeElement type) {
      if (annotation.equals(Api.COMPONENT) && ComponentReader.hasColumn(type)) {
        enlist(Kind.COMPONENT, type);
      } else if (annotation.equals(Api.ROW)) {
        enlist(Kind.ROW, type);
      }
    } else if ((annotation.equals(Api.ECS_SYSTEM) || annotation.equals(Api.ECS_OBSERVER))
        && element.getEnclosingElement() instanceof TypeElement owner) {
      enlist(Kind.METHODS, owner);
    }
  }

  private void enlist(Kind kind, TypeElement type) {
    waiting.add(new Job(kind, type.getQualifiedName().toString()));
  }

  /** Returns whether anything was written, so that another round will follow. */
  private boolean runAll(Kind kind, Names names, boolean lastRound) {
    boolean wrote = false;
    for (Job job : waiting.stream().filter(waits -> waits.kind() == kind).toList()) {
      List<Misuse> misuses = new ArrayList<>();
      try {
        TypeElement type = processingEnv.getElementUtils().getTypeElement(job.typeName());
        List<TypeSpec> classes = generate(kind, type, names, misuses);
        write(type, classes);
        wrote |= !classes.isEmpty();
      } catch (Misuse misuse) {
        misuses.add(misuse);
      }
      List<Misuse> certain = misuses.stream().filter(m -> lastRound || !m.mayResolve()).toList();
      certain.forEach(this::report);
      if (misuses.isEmpty() || !certain.isEmpty()) {
        waiting.remove(job);
      }
    }
    return wrote;
  }

  private List<TypeSpec> generate(Kind kind, TypeElement type, Names names, List<Misuse> misuses) {
    Elements elements = processingEnv.getElementUtils();
    Types types = processingEnv.getTypeUtils();
    return switch (kind) {
      case COMPONENT -> {
        ComponentModel component = new ComponentReader(elements, types, names).read(type);
        ViewWriter views = new ViewWriter(component);
        yield List.of(new ColumnWriter(component).column(), views.ref(), views.mut());
      }
      case ROW -> {
        RowModel row = new RowReader(elements, types).read(type);
        ShapeRules.check(row.shape(), type);
        yield List.of(new RowWriter(row).query());
      }
      case METHODS -> {
        MethodReader reader = new MethodReader(elements, types, type);
        List<MethodModel> methods = new ArrayList<>();
        for (ExecutableElement method : MethodReader.methods(type)) {
          try {
            methods.add(checked(reader.read(method)));
          } catch (Misuse misuse) {
            misuses.add(misuse);
          }
        }
        yield misuses.isEmpty()
            ? List.of(OwnerWriter.write(reader.owner(names), methods))
            : List.of();
      }
    };
  }

  private static MethodModel checked(MethodModel method) {
    String observes = method.observes();
    if (observes == null) {
      SystemRules.check(method);
    } else {
      ObserverRules.check(method, observes);
    }
    return method;
  }

  private void write(TypeElement origin, List<TypeSpec> classes) {
    for (TypeSpec generated : classes) {
      try {
        JavaFile.builder(
                ClassName.get(origin).packageName(),
                generated.toBuilder().addOriginatingElement(origin).build())
            .addFileComment("Generated by Weft from $L. Do not edit.", origin.getQualifiedName())
            .build()
            .writeTo(processingEnv.getFiler());
      } catch (FilerException e) {
        throw new Misuse(
            origin,
            "name-taken",
            "Weft writes "
                + generated.name()
                + " for "
                + origin.getSimpleName()
                + ", but the package has one.",
            "Rename one of the two.");
      } catch (IOException e) {
        throw new Misuse(
            origin,
            "cannot-write",
            "Weft could not write " + generated.name() + ": " + e.getMessage() + ".",
            "Check the compiler's folder for generated sources.");
      }
    }
  }

  private void report(Misuse misuse) {
    failed = true;
    processingEnv
        .getMessager()
        .printMessage(Diagnostic.Kind.ERROR, misuse.text(), misuse.element());
  }
}
