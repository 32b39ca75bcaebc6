package dev.weft.ksp

import com.google.devtools.ksp.symbol.FileLocation
import com.google.devtools.ksp.symbol.KSClassDeclaration
import java.io.File

/** Finds `init` blocks in a class's source text, since KSP does not show them. */
internal object InitBlocks {
    private val TOKEN = Regex(
        listOf(
            """//[^\n]*""",
            """/\*|\*/""",
            "\"{3}[\\s\\S]*?\"{3,}",
            """"(?:\\.|\$\{[^}\n]*}|[^"\\\n])*+"""",
            """'(?:\\.\w*|[^'\\\n])'""",
            """`[^`\n]*`|[\p{L}\p{N}_]+|::|[(){}]""",
        ).joinToString("|"),
    )
    private val DECLARATION_STARTS = setOf("class", "interface", "object", "fun", "val", "var", "init", "}")

    fun existIn(type: KSClassDeclaration): Boolean {
        val location = type.location as? FileLocation ?: return false
        val text = File(location.filePath).readLines().drop(location.lineNumber - 1).joinToString("\n")
        var depth = 0
        var inBody = false
        for ((token, next) in tokens(text).dropWhile { it != type.name }.plus("").zipWithNext()) {
            when {
                depth == 0 && (inBody || token in DECLARATION_STARTS) -> return false
                depth == 1 && inBody && token == "init" && next == "{" -> return true
                token == "(" || token == "{" -> inBody = (depth++ == 0 && token == "{") || inBody
                token == ")" || token == "}" -> depth--
            }
        }
        return false
    }

    /** The words, literals and brackets outside comments, which may nest. */
    private fun tokens(text: String): Sequence<String> = sequence {
        var match = TOKEN.find(text)
        while (match != null) {
            var end = match.range.last + 1
            if (match.value == "/*") {
                var open = 1
                end = COMMENT_MARK.findAll(text, end)
                    .find { mark -> (if (mark.value == "/*") ++open else --open) == 0 }
                    ?.let { it.range.last + 1 } ?: text.length
            } else if (!match.value.startsWith("//")) {
                yield(match.value.removeSurrounding("`"))
            }
            match = TOKEN.find(text, end)
        }
    }

    private val COMMENT_MARK = Regex("""/\*|\*/""")
}
