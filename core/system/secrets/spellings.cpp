#include "core/system/secrets/spellings.h"

#include "core/base/json.h"

namespace cyano::secrets {

namespace {

QString inJson(const QString &text)
{
    return QString::fromUtf8(toJson(text)).mid(1).chopped(1);
}

QString inAsciiJson(const QString &text)
{
    QString escaped;
    for (const QChar character : inJson(text)) {
        escaped += character.unicode() < 0x7F
                       ? QString(character)
                       : QString("\\u%1").arg(int(character.unicode()), 4, 16, QChar(u'0'));
    }
    return escaped;
}

QString inPython(const QString &text)
{
    return Value(ValueList{text}).toPythonString().mid(2).chopped(2);
}

/// Between `$'` and `'`, which bash uses for what its locale cannot print.
QString inDollarQuotes(const QString &text, bool isAsciiOnly)
{
    const QByteArray named = "\a\b\x1b\f\n\r\t\v\\'";
    const QByteArray names = "abEfnrtv\\'";
    QByteArray escaped;
    for (const char byte : text.toUtf8()) {
        const auto code = uchar(byte);
        if (const qsizetype at = named.indexOf(byte); at >= 0)
            escaped.append('\\').append(names[at]);
        else if (code < 0x20 || code == 0x7F || (isAsciiOnly && code > 0x7F))
            escaped.append('\\').append(QByteArray::number(code, 8).rightJustified(3, '0'));
        else
            escaped.append(byte);
    }
    return QString::fromUtf8(escaped);
}

QString withBackslashes(QString text, const QRegularExpression &before)
{
    return text.replace(before, R"(\\1)");
}

/// As a shell shows it: in each kind of quotes, and as `printf %q` and the patterns of `[[` escape it.
QStringList inShells(const QString &text)
{
    static const QRegularExpression inDoubleQuotes(R"((["$`\\]))");
    static const QRegularExpression special(R"(([\s!"$&'()*,;<>?\[\\\]^`{|}]))");
    static const QRegularExpression any("(.)");
    QStringList quoted = {inDollarQuotes(text, false), inDollarQuotes(text, true)};
    for (const char *apostrophe : {R"('\'')", R"('"'"')", "''"})
        quoted.append(QString(text).replace(u'\'', QLatin1StringView(apostrophe)));
    for (const QRegularExpression &escaped : {inDoubleQuotes, special, any})
        quoted.append(withBackslashes(text, escaped));
    // In the C locale a pattern's every byte is escaped, which leaves no UTF-8.
    QByteArray bytes;
    for (const char byte : text.toUtf8())
        bytes.append('\\').append(byte);
    return quoted << QString::fromUtf8(bytes);
}

void forEachField(const QString &value, const std::function<void(const Value &)> &visit)
{
    const std::function<void(const Value &)> descend = [&](const Value &field) {
        if (field.isScalar())
            visit(field);
        std::ranges::for_each(field.list(), descend);
        std::ranges::for_each(field.map(), descend, &Entry::value);
    };
    if (const Result<Value> structure = fromJson(value.toUtf8()))
        descend(*structure);
}

} // namespace

QStringList numberedSpellings(const QString &value)
{
    QStringList spellings = {value, value.trimmed(), inJson(value), inPython(value)};
    for (const QString &line : value.split(u'\n'))
        spellings.append(line.trimmed());
    forEachField(value, [&](const Value &field) {
        spellings << field.toPythonString() << field.string().split(u'\n');
    });
    return spellings;
}

QStringList allSpellings(const QString &value)
{
    QStringList texts = {value};
    forEachField(value, [&](const Value &field) {
        if (field.isString() || field.isNumber())
            texts.append(field.toPythonString());
    });
    QStringList parts;
    for (const QString &text : std::as_const(texts)) {
        parts << text << text.trimmed();
        for (const QString &line : text.split(u'\n'))
            parts.append(line.trimmed());
    }
    parts.removeIf([](const QString &part) { return part.trimmed().size() < shortestMasked; });
    parts.removeDuplicates();

    // Every line of a log is searched for each, so a value of very many lines gets its quotings only whole.
    constexpr qsizetype mostQuoted = 100;
    QStringList spellings = parts;
    for (const QString &part : parts.mid(0, mostQuoted)) {
        // Python escapes an apostrophe only in a text that has both kinds of quote.
        QStringList forms = {part,
                             inJson(part),
                             inAsciiJson(part),
                             inPython(part),
                             inPython(part + "\"'").chopped(3),
                             inJson(inJson(part))};
        forms.removeDuplicates();
        for (const QString &form : std::as_const(forms))
            spellings << form << inShells(form);
        spellings.append(QString::fromLatin1(QUrl::toPercentEncoding(part)));
    }
    spellings.removeDuplicates();
    return spellings;
}

} // namespace cyano::secrets
