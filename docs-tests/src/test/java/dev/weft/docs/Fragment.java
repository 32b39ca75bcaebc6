package dev.weft.docs;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One top-level piece of a block. A block mixes what no Java file may, so javac cannot split it.
 *
 * @param name the name that a package or a type declares
 */
record Fragment(Kind kind, String name, int line, String text) {
  enum Kind {
    PACKAGE("package\\s+([\\w.]+)"),
    IMPORT("import\\s+()"),
    TYPE(MODIFIERS + "(?:class|@?interface|enum|record)\\s+(\\w+)"),
    MEMBER(
        "(?:@[\\w.]+\\s*(?:\\(\\s*\\))?\\s*)*(?:public|protected|private|static)\\b()|"
            + MODIFIERS
            + "(?!new\\b|else\\b|do\\b)[\\w.<][\\w.<>\\[\\]?,@&\\s]*\\s\\w+\\(\\s*\\)"
            + "\\s*(?:throws[^{;]*)?\\{"),
    STATEMENT("()");

    private final Pattern start;

    Kind(String start) {
      this.start = Pattern.compile(start);
    }
  }

  private static final String MODIFIERS =
      "(?:(?:@(?!interface)[\\w.]+\\s*(?:\\(\\s*\\))?|public|abstract|final|sealed|non-sealed)\\s*)*+";

  private static final Pattern COMMENT_OR_LITERAL =
      Pattern.compile(
          "//[^\\n]*|/\\*.*?\\*/|\"\"\".*?(?<!\\\\)\"\"\""
              + "|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'",
          Pattern.DOTALL);

  static List<Fragment> split(Block block) {
    String code = block.code();
    char[] outline = withoutText(code).toCharArray();
    List<Fragment> fragments = new ArrayList<>();
    int start = 0;
    int depth = 0;
    for (int i = 0; i < outline.length; i++) {
      char c = outline[i];
      depth -= c == ')' || c == '}' ? 1 : 0;
      outline[i] = depth > 0 ? ' ' : c;
      depth += c == '(' || c == '{' ? 1 : 0;
      if ((depth == 0 && (c == ';' || c == '}')) || i == outline.length - 1) {
        int line = block.line() + (int) code.chars().limit(start).filter(x -> x == '\n').count();
        String head = new String(outline, start, i + 1 - start).strip();
        fragments.add(classify(head, line, code.substring(start, i + 1)));
        start = i + 1;
      }
    }
    return fragments;
  }

  /** The code with its comments and literals turned to spaces. */
  static String withoutText(String code) {
    return COMMENT_OR_LITERAL.matcher(code).replaceAll(text -> " ".repeat(text.group().length()));
  }

  boolean hasMain() {
    return kind == Kind.TYPE && withoutText(text).matches("(?s).*\\bvoid\\s+main\\s*\\(.*");
  }

  private static Fragment classify(String head, int line, String text) {
    for (Kind kind : Kind.values()) {
      Matcher start = kind.start.matcher(head);
      if (start.lookingAt()) {
        return new Fragment(kind, start.group(1), line, text);
      }
    }
    throw new AssertionError("a statement matches anything");
  }
}
