package dev.weft.docs;

import dev.weft.docs.Block.Mode;
import dev.weft.docs.Fragment.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Blocks laid out as Java files. Every piece keeps the line that it has on the page, so the lines
 * in javac's errors and in stack traces are the page's own.
 *
 * @param files the text of each file, by the name of its type
 * @param mains the types to run, in order
 */
record Program(String packageName, Map<String, String> files, List<String> mains) {
  private static final String MEMBERS = "DocSample";
  private static final String STATEMENTS = "DocStatements";

  static Program of(Page page, List<Block> blocks) {
    List<Fragment> all = blocks.stream().flatMap(block -> Fragment.split(block).stream()).toList();
    String packageName =
        only(Kind.PACKAGE, all).stream().map(Fragment::name).findFirst().orElse("sample");
    String header = "package " + packageName + ";";
    String imports = imports(all) + ImpliedImports.of(all);

    Map<String, String> files = new LinkedHashMap<>();
    List<String> mains = new ArrayList<>();
    List<Fragment> statements = new ArrayList<>();
    for (Block block : blocks) {
      List<Fragment> own = Fragment.split(block);
      // A reader will copy a program that shows its imports, so it gets no others.
      boolean complete = !imports(own).isEmpty() && own.stream().anyMatch(Fragment::hasMain);
      for (Fragment type : only(Kind.TYPE, own)) {
        String text = layOut(header + (complete ? imports(own) : imports), List.of(type), "");
        if (files.put(type.name(), text) != null) {
          throw page.failure(
              block.line(),
              type.name() + " is declared twice; rename it, or start again with sample: new");
        }
        if (type.hasMain() && block.mode() != Mode.COMPILE) {
          mains.add(type.name());
        }
      }
      statements.addAll(statements(block, own));
    }
    files.put(
        MEMBERS, layOut(header + imports + "class " + MEMBERS + " {", only(Kind.MEMBER, all), "}"));
    String opening =
        ("class %1$s extends %2$s {"
                + " public static void main(String[] args) throws Throwable { new %1$s().all$(); }"
                + " void all$() throws Throwable {{")
            .formatted(STATEMENTS, MEMBERS);
    files.put(STATEMENTS, layOut(header + imports + opening, statements, "}}}"));
    // The other files have their imports on line 1; here a wrong one fails on its own line.
    files.put("DocImports", layOut(header, only(Kind.IMPORT, all), ""));
    mains.add(STATEMENTS);
    return new Program(packageName, files, mains);
  }

  private static List<Fragment> statements(Block block, List<Fragment> own) {
    List<Fragment> statements = new ArrayList<>(only(Kind.STATEMENT, own));
    if (block.mode() == Mode.FRESH) {
      statements.add(0, new Fragment(Kind.STATEMENT, "", block.line() - 1, "} {"));
    } else if (block.mode() == Mode.COMPILE) {
      statements.add(0, new Fragment(Kind.STATEMENT, "", block.line() - 1, "if (false) {"));
      statements.add(new Fragment(Kind.STATEMENT, "", block.closingFenceLine(), "}"));
    }
    return statements;
  }

  private static String imports(List<Fragment> fragments) {
    return only(Kind.IMPORT, fragments).stream()
        .map(fragment -> Fragment.withoutText(fragment.text()).replace('\n', ' '))
        .collect(Collectors.joining());
  }

  private static List<Fragment> only(Kind kind, List<Fragment> fragments) {
    return fragments.stream().filter(fragment -> fragment.kind() == kind).toList();
  }

  private static String layOut(String firstLine, List<Fragment> fragments, String end) {
    StringBuilder text = new StringBuilder(firstLine);
    long line = 1;
    for (Fragment fragment : fragments) {
      for (; line < fragment.line(); line++) {
        text.append('\n');
      }
      text.append(fragment.text());
      line += fragment.text().chars().filter(c -> c == '\n').count();
    }
    return text.append(end).toString();
  }
}
