package dev.weft.processor.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.processor.generate.Generator;
import dev.weft.processor.model.ClassId;
import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.Declaration;
import dev.weft.processor.model.DeclaredRules;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Field;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.Origin;
import dev.weft.processor.model.SourceFile;
import dev.weft.processor.model.SystemsClassModel;
import dev.weft.processor.model.TypeModel;
import dev.weft.processor.model.TypeRef;
import dev.weft.processor.model.TypeUse;
import dev.weft.processor.model.Visibility;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes models that no compiler has read through the checks and the writers. */
class GeneratorTest {
  private static final ClassId HP = ClassId.of("p", "Hp");
  private static final ClassId HP_MUT = HP.shortGeneratedName("Mut");
  private static final ClassId GAME = ClassId.of("p", "Game");

  private record Place(String name) implements Origin {}

  @Test
  void aMisuseIsReportedAtItsOrigin() {
    Generator.Result result = Generator.generate(game(HP_MUT, Fetch.Form.FIELDS_VIEW));
    assertThat(result.files()).isEmpty();
    assertThat(result.misuses())
        .singleElement()
        .satisfies(
            misuse -> assertThat(misuse.text()).startsWith("[lost-write] Game.heal returns Hp"),
            misuse -> assertThat(misuse.origin()).isEqualTo(new Place("hp")));
  }

  @Test
  void eachFileNamesItsOrigin() {
    assertThat(Generator.generate(hp()).files())
        .allMatch(file -> file.origin().equals(new Place("Hp")))
        .map(file -> file.name().qualifiedName())
        .containsExactly("p.HpColumn", "p.HpRef", "p.HpMut");
  }

  @Test
  void theFilesRunWithoutTheProcessor(@TempDir Path folder) throws Exception {
    Project project =
        new Project(folder)
            .file("p.Hp", "@Component record Hp(int n) {}")
            .file("p.Game", "class Game { static Hp heal(Hp hp) { return new Hp(hp.n() + 1); } }")
            .file(
                "p.Main",
                """
                public class Main implements java.util.concurrent.Callable<Object> {
                  public Object call() {
                    App app = new App().add(Phase.FIXED, GameSystems.heal());
                    Entity entity = app.world().spawn(new Hp(1));
                    app.step(2);
                    return HpRef.of(app.world(), entity).n();
                  }
                }""");
    for (TypeModel model : List.of(hp(), game(HP, Fetch.Form.VALUE))) {
      for (SourceFile file : Generator.generate(model).files()) {
        project.wholeFile(file.name().qualifiedName(), file.text());
      }
    }
    assertThat(project.buildWithoutTheProcessor().run("p.Main")).isEqualTo("3");
  }

  /** The model of {@code record Hp(int n)}. */
  private static ComponentModel hp() {
    Field n =
        new Field(
            "n",
            "n",
            "n()",
            "n",
            TypeRef.Primitive.INT,
            null,
            Field.Kind.PRIMITIVE,
            List.of(),
            false);
    return new ComponentModel(
        declaration("Hp", Declaration.Kind.CLASS),
        HP,
        HP.shortGeneratedName("Ref"),
        HP_MUT,
        List.of(n),
        Set.of(),
        new DeclaredRules("DEFAULT", List.of(), List.of(), null, false));
  }

  /** The model of a class with the system {@code static Hp heal(T hp)}, for a given {@code T}. */
  private static SystemsClassModel game(ClassId parameterType, Fetch.Form form) {
    Declaration heal = declaration("heal", Declaration.Kind.METHOD, Declaration.Trait.STATIC);
    Fetch parameter = fetchHp(declaration("hp", Declaration.Kind.PARAMETER), parameterType, form);
    Fetch result = fetchHp(heal, HP, Fetch.Form.RESULT);
    MethodModel system =
        new MethodModel(
            heal,
            GAME,
            new MethodModel.Receiver(GAME, null),
            List.of(parameter),
            result,
            List.of(),
            false,
            false,
            false,
            null,
            null);
    return new SystemsClassModel(
        declaration("Game", Declaration.Kind.CLASS),
        GAME,
        GAME.shortGeneratedName("Systems"),
        List.of(system));
  }

  private static Fetch fetchHp(Declaration declaration, ClassId declared, Fetch.Form form) {
    TypeUse component = new TypeUse(type(HP), TypeUse.Role.PLAIN);
    return new Fetch(
        declaration, type(declared), form, component, ComponentModel.columnOf(HP), false, null);
  }

  private static TypeRef type(ClassId name) {
    return new TypeRef.Declared(name, Visibility.PACKAGE, List.of(), null);
  }

  private static Declaration declaration(
      String name, Declaration.Kind kind, Declaration.Trait... traits) {
    return new Declaration(
        new Place(name), name, name, kind, Visibility.PACKAGE, Set.of(traits), Set.of());
  }
}
