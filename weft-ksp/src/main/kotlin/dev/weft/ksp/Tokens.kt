package dev.weft.ksp

import com.google.devtools.ksp.symbol.FileLocation
import com.google.devtools.ksp.symbol.KSDeclaration
import com.google.devtools.ksp.symbol.Origin
import java.io.File

/** The source of a declaration from its name on, for what KSP does not show. It is empty for one from a library. */
internal fun KSDeclaration.tokens(): Sequence<String> {
    val start = (location as? FileLocation).takeIf { origin == Origin.KOTLIN } ?: return emptySequence()
    val text = File(start.filePath).readLines().drop(start.lineNumber - 1).joinToString("\n")
    return Tokens(text).asSequence().dropWhile { it != name }
}

/** The words, brackets, colons and equals signs of some Kotlin source, outside its comments and literals. */
private class Tokens(private val text: String) : AbstractIterator<String>() {
    private var at = 0

    override fun computeNext() = read()?.let(::setNext) ?: done()

    private fun read(): String? {
        while (true) {
            val token = find(TOKEN) ?: return null
            when {
                token == "/*" -> skipComment()
                token == "\"" -> skipString(IN_STRING)
                token == "\"\"\"" -> skipString(IN_RAW_STRING)
                !token.startsWith("//") && !token.startsWith("'") -> return token.removeSurrounding("`")
            }
        }
    }

    private fun find(pattern: Regex): String? {
        val match = pattern.find(text, at)
        at = match?.let { it.range.last + 1 } ?: text.length
        return match?.value
    }

    private fun skipComment() {
        while (find(IN_COMMENT) == "/*") skipComment()
    }

    private fun skipString(marks: Regex) {
        while (true) {
            val mark = find(marks) ?: return
            if (mark.startsWith("\"")) return
            if (mark == "\${") skipBlock()
        }
    }

    private fun skipBlock() {
        while (true) {
            when (read()) {
                "{" -> skipBlock()
                "}", null -> return
            }
        }
    }

    private companion object {
        val TOKEN = Regex("""//.*|/\*|"{3}|"|'(?:\\.\w*|.)'|`.*?`|[\p{L}\p{N}_]+|[(){}:=]""")
        val IN_COMMENT = Regex("""/\*|\*/""")
        val IN_STRING = Regex("""\\.|[$]\{|["]""")
        val IN_RAW_STRING = Regex("""[$]\{|"{3,}""")
    }
}
