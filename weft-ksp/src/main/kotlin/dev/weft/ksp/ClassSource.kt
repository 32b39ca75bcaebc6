package dev.weft.ksp

import com.google.devtools.ksp.symbol.KSClassDeclaration

/** What KSP does not show of a class, found in its source text. A class from a library has none of it. */
internal class ClassSource(type: KSClassDeclaration) {
    var hasInitBlock = false
        private set

    /** The first word of each expression that the class delegates an interface to. */
    val delegates = ArrayList<String>()

    init {
        var depth = 0
        var inBody = false
        for ((token, next) in type.tokens().plus("").zipWithNext()) {
            when {
                depth == 0 && (inBody || token in DECLARATION_STARTS) -> break
                depth == 0 && token == "by" -> delegates += next
                depth == 1 && inBody && token == "init" && next == "{" -> hasInitBlock = true
                token == "(" || token == "{" -> inBody = (depth++ == 0 && token == "{") || inBody
                token == ")" || token == "}" -> depth--
            }
        }
    }

    private companion object {
        val DECLARATION_STARTS = setOf("class", "interface", "object", "fun", "val", "var", "init", "}")
    }
}
