#include "core/hosts/scripts/ctx_options.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace cyano::scripts {

namespace {

int depthOf(const Value &value)
{
    int deepest = 0;
    for (const Value &item : value.list())
        deepest = std::max(deepest, depthOf(item));
    for (const Entry &entry : value.map())
        deepest = std::max(deepest, depthOf(entry.value));
    return value.isScalar() ? 0 : deepest + 1;
}

Result<Value> jsonArgument(const QString &text)
{
    // Even at the end of the longest path, it must stay within what the store can read back.
    constexpr int maxDepth = 300;
    const Result<Value> value = fromJson(text.toUtf8());
    if (value && depthOf(*value) > maxDepth)
        return fail(Tr::tr("This is not valid JSON: %1.")
                        .arg(Tr::tr("it is nested more than %1 deep").arg(maxDepth)));
    return value;
}

struct Option
{
    /// In full; empty if the argument is no option.
    QString name;
    /// If it is in the same argument.
    std::optional<QString> value;
    /// As in `-jt 5`.
    bool followsJson = false;
};

Option optionIn(const QString &argument)
{
    if (!argument.startsWith(u'-'))
        return {};
    if (argument == u"-j" || argument == u"-h")
        return {argument == u"-j" ? QString("--json-output") : QString("--help")};
    if (argument.startsWith(u"-t") || argument.startsWith(u"-jt")) {
        const QString rest = argument.section(u't', 1);
        return {"--timeout",
                rest.isEmpty() ? std::nullopt : std::optional(rest.mid(rest.startsWith(u'=') ? 1 : 0)),
                argument[1] == u'j'};
    }
    const QString start = argument.section(u'=', 0, 0);
    QStringList names = {"--help", "--json-arg-prefix", "--json-output", "--socket-url", "--timeout"};
    names.removeIf([&](const QString &name) { return !name.startsWith(start); });
    if (names.size() != 1)
        return {};
    return {names.first(), argument.contains(u'=') ? std::optional(argument.section(u'=', 1)) : std::nullopt};
}

} // namespace

Result<CtxCommandLine> parseCtxCommandLine(const QStringList &arguments)
{
    CtxCommandLine line;
    QString jsonPrefix = "@";
    QStringList words;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        if (arguments[index] == u"--") {
            words += arguments.mid(index + 1);
            break;
        }
        const Option option = optionIn(arguments[index]);
        const QString value = option.value.value_or(arguments.value(index + 1));
        const bool hasValue = option.value || index + 1 < arguments.size();
        bool isNumber = false;
        std::ignore = value.toDouble(&isNumber);
        if (option.name == u"--json-output" && !option.value) {
            line.asJson = true;
        } else if (option.name == u"--help" && words.isEmpty()) {
            line.wantsHelp = true;
        } else if (hasValue
                   && (option.name == u"--json-arg-prefix" || option.name == u"--socket-url"
                       || (option.name == u"--timeout" && isNumber))) {
            // A call has no time limit here, and the `ctx` program has already used the address.
            jsonPrefix = option.name == u"--json-arg-prefix" ? value : jsonPrefix;
            line.asJson = line.asJson || option.followsJson;
            index += option.value ? 0 : 1;
        } else if (!option.name.isEmpty() && words.isEmpty()) {
            return fail(Tr::tr("The option %1 has no valid value. See 'ctx --help'.").arg(option.name));
        } else {
            words.append(arguments[index]);
        }
    }
    for (const QString &word : std::as_const(words)) {
        const Result<Value> value =
            word.startsWith(jsonPrefix) ? jsonArgument(word.mid(jsonPrefix.size())) : Value(word);
        if (!value)
            return value.failure();
        line.words.append(*value);
    }
    return line;
}

QString ctxHelp()
{
    return "ctx [-j] [--json-arg-prefix PREFIX] [-t SECONDS] [--socket-url URL] [--] WORD...\n"
           + Tr::tr("Say what you want, as in 'ctx node properties port' or 'ctx logger info Hello'.")
           + u'\n';
}

} // namespace cyano::scripts
