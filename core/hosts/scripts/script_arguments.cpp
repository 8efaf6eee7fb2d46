#include "core/hosts/scripts/script_arguments.h"

#include "core/base/tr.h"
#include "core/hosts/scripts/script_facts.h"
#include "core/system/transport/remote_shell.h"

namespace cyano::scripts {

namespace {

bool asksForSecret(const Value &value)
{
    bool found = false;
    dsl::forEachFunctionCall(
        value, [&](const dsl::FunctionCall &call) { found |= call.function == dsl::Function::GetSecret; });
    return found;
}

/// Text that is written out, such as `--user admin`, is not a secret for holding the same word as one.
bool givesSecret(const engine::Call &call, const Value &written, const QString &text)
{
    return asksForSecret(written) || (dsl::containsFunction(written) && call.mask(text) != text);
}

/// The quote that is open after the text, given the one that was open before it.
QChar quoteAfter(const QString &text, QChar open)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == u'\\' && open != u'\'')
            ++at;
        else if (text[at] == open)
            open = QChar();
        else if (open.isNull() && (text[at] == u'\'' || text[at] == u'"'))
            open = text[at];
    }
    return open;
}

} // namespace

Result<ScriptArguments> ScriptArguments::of(engine::Call &call, const Value &process)
{
    const Value &writtenProcess = call.site().inputs["process"];
    const bool isComputed = dsl::asFunctionCall(writtenProcess).has_value();
    const Value &written = isComputed ? writtenProcess : writtenProcess["args"];
    const Value &given = process["args"];
    const ValueList values = given.isString() ? ValueList{given} : given.list();
    ScriptArguments arguments;
    const QString &prefix = process["command_prefix"].string();
    arguments.m_hasSecretPrefix =
        !prefix.isEmpty()
        && givesSecret(call, isComputed ? writtenProcess : writtenProcess["command_prefix"], prefix);
    for (qsizetype index = 0; index < values.size(); ++index) {
        const Value source = written.isList() ? written.list().value(index) : written;
        if (const Result<> added =
                addPieces(call, source, values[index], arguments.m_arguments.emplace_back());
            !added)
            return added.failure();
    }
    return arguments;
}

Result<> ScriptArguments::addPieces(engine::Call &call, const Value &written, const Value &value,
                                    Argument &argument)
{
    const QString text = value.toPythonString();
    const bool isSecret = givesSecret(call, written, text);
    const auto function = dsl::asFunctionCall(written);
    if (!isSecret || !function || function->function != dsl::Function::Concat) {
        argument.append({text, isSecret});
        return {};
    }
    for (const Value &part : function->arguments.list()) {
        const Result<Value> piece = call.evaluator().evaluate(part, engine::Scope::of(call.task()));
        if (const Result<> added = piece ? addPieces(call, part, *piece, argument) : piece.failure(); !added)
            return added;
    }
    return {};
}

bool ScriptArguments::hasSecret() const
{
    return m_hasSecretPrefix || std::ranges::any_of(m_arguments, [](const Argument &argument) {
               return std::ranges::any_of(argument, &Piece::isSecret);
           });
}

QString ScriptArguments::line() const
{
    QStringList words;
    for (const Argument &argument : m_arguments) {
        words.emplace_back();
        for (const Piece &piece : argument)
            words.last() += piece.text;
    }
    return words.join(u' ');
}

QString ScriptArguments::hiddenCommand(const QString &file, const QString &pathToRun) const
{
    // A secret is only ever a variable's value, so no quoting around it can turn it into code.
    QString assignments;
    QStringList names;
    QString words;
    QChar open;
    for (const Argument &argument : m_arguments) {
        words += u' ';
        for (const Piece &piece : argument) {
            if (!piece.isSecret) {
                words += piece.text;
                open = quoteAfter(piece.text, open);
                continue;
            }
            names.append("cyano_secret_" + QString::number(names.size()));
            assignments += names.last() + u'=' + transport::shellQuoted(piece.text) + u'\n';
            const QString use = open == u'"'    ? QString("${%1}")
                                : open.isNull() ? QString("\"${%1}\"")
                                                : QString("'\"${%1}\"'");
            words += use.arg(names.last());
        }
    }
    const QString interpreter = interpreterOf(file);
    return (*SourceFile::read(":/agents/hidden_arguments.sh"))->text() + assignments
           + "cyano_script=" + transport::shellQuoted(pathToRun) + " cyano_shell="
           + transport::shellQuoted(interpreter.isEmpty() ? QString("/bin/sh") : interpreter)
           + " cyano_options=" + transport::shellQuoted(shellOptionsOf(file)) + "\ncyano_run" + words + u'\n';
}

QList<std::pair<QString, bool>> ScriptArguments::codeOrData() const
{
    QList<std::pair<QString, bool>> words;
    for (Argument argument : m_arguments) {
        const bool isData = std::ranges::any_of(argument, &Piece::isSecret);
        const QString first = argument.value(0).isSecret ? QString() : argument.value(0).text;
        if (isData && (first == u"'" || first == u"\"") && argument.last().text == first)
            argument = argument.mid(1, argument.size() - 2);
        words.append({{}, isData});
        for (const Piece &piece : std::as_const(argument))
            words.last().first += piece.text;
    }
    return words;
}

bool hasSecretArguments(const Value &writtenInputs)
{
    const Value &process = writtenInputs["process"];
    return asksForSecret(process["args"]) || asksForSecret(process["command_prefix"]);
}

Diagnostic secretArgumentsFinding(const QString &script, const SourceRange &range)
{
    return {.code = "script-unusable",
            .range = range,
            .summary = Tr::tr("%1 cannot be run.").arg(script),
            .detail = secretArgumentsAdvice(),
            .refusesDeployment = true};
}

QString secretArgumentsAdvice()
{
    return Tr::tr(
        "A secret in its process.args or command_prefix would show in the list of processes. Pass it "
        "as an input, which the script gets in its environment.");
}

} // namespace cyano::scripts
