#include "core/secrets/vault.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/secrets/generated.h"

namespace cyano::secrets {

namespace {

// A reference is `opening NAME : SPELLING closing`, in characters for private use. With nothing between them
// the pair stands for `opening` itself, so that no text can pass for a reference.
constexpr QChar opening(0xE000);
constexpr QChar closing(0xE001);
/// As a reference at the start of a text, says that the text was a number.
const QString wasNumber = QStringLiteral("#");

using Convert = std::function<Value(const Value &)>;

/// Applies to every scalar and key.
Value convertScalars(const Value &value, const Convert &convert)
{
    if (value.isScalar())
        return convert(value);
    ValueList items;
    for (const Value &item : value.list())
        items.append(convertScalars(item, convert));
    ValueMap entries;
    for (const Entry &entry : value.map())
        entries.insert({convert(entry.name).string(), convertScalars(entry.value, convert)});
    return value.isList() ? Value(items) : Value(entries);
}

QString replaceReferences(const QString &text, const std::function<QString(const QString &, int)> &replace)
{
    const QStringList pieces = text.split(opening);
    QString result = pieces.first();
    for (const QString &piece : pieces.mid(1)) {
        const QString reference = piece.section(closing, 0, 0);
        if (reference.isEmpty())
            result += opening;
        else if (reference != wasNumber)
            result += replace(reference.section(u':', 0, -2), reference.section(u':', -1).toInt());
        result += piece.mid(reference.size() + 1);
    }
    return result;
}

/// Scripts trim a value, print it line by line, quote it, and pick fields out of JSON. The order is stored.
QStringList spellingsOf(const QString &value)
{
    const QString quoted = QString::fromUtf8(toJson(value));
    const QString inPython = Value(ValueList{value}).toPythonString();
    QStringList spellings = {value, value.trimmed(), quoted.mid(1).chopped(1), inPython.mid(2).chopped(2)};
    for (const QString &line : value.split(u'\n'))
        spellings.append(line.trimmed());
    const std::function<void(const Value &)> addFields = [&](const Value &field) {
        if (field.isScalar())
            spellings << field.toPythonString() << field.string().split(u'\n');
        std::ranges::for_each(field.list(), addFields);
        std::ranges::for_each(field.map(), addFields, &Entry::value);
    };
    if (const Result<Value> structure = fromJson(value.toUtf8()))
        addFields(*structure);
    return spellings;
}

} // namespace

Vault::Vault(Keychain keychain, Reach reach) : m_keychain(std::move(keychain)), m_reach(reach)
{
    const QMap<QString, QString> supplied = secretsInEnvironment();
    for (auto secret = supplied.begin(); secret != supplied.end(); ++secret)
        learn(secret.key(), *secret);
}

bool Vault::reaches(const QString &name) const
{
    return m_reach == Reach::Everything || (m_reach == Reach::Generated && Generated::isGenerated(name));
}

Result<> Vault::adopt(const QString &deploymentKey, const QString &label, const QString &value)
{
    const auto isSame = [&](const Result<QString> &known) { return known && *known == value; };
    if (value.size() < shortestMasked || std::ranges::any_of(m_values, isSame))
        return {};
    const Result<QString> name = Generated(m_keychain, deploymentKey).keep(label, value);
    if (!name)
        return name.failure();
    learn(*name, value);
    return {};
}

void Vault::maskAlso(const QString &label, const QString &value)
{
    if (value.size() >= shortestMasked)
        m_passing.insert(value, label);
}

void Vault::loadGenerated(const QString &name)
{
    const auto all = Generated(m_keychain, Generated::deploymentKeyIn(name)).readAll();
    for (const QString &found : all ? all->keys() : QStringList()) {
        if (!m_values.contains(found))
            learn(found, all->value(found));
    }
    if (!m_values.contains(name)) {
        m_values.insert(name,
                        fail(Tr::tr("The secret '%1' cannot be read. %2")
                                 .arg(Generated::labelIn(name),
                                      all ? Tr::tr("The deployment that made it is gone.") : all.error())));
    }
}

void Vault::learn(const QString &name, const QString &value)
{
    m_values.insert(name, value);
    const QStringList spellings = spellingsOf(value);
    QSet<QString> seen;
    for (qsizetype index = 0; index < spellings.size(); ++index) {
        if (spellings[index].size() >= shortestMasked && !seen.contains(spellings[index]))
            m_spellings.append({spellings[index], opening + name + u':' + QString::number(index) + closing});
        seen.insert(spellings[index]);
    }
}

void Vault::load(const QStringList &names)
{
    static const QRegularExpression notInVariables("[.-]");
    QStringList wanted;
    for (const QString &name : names) {
        if (m_values.contains(name) || wanted.contains(name) || !reaches(name))
            continue;
        if (Generated::isGenerated(name)) {
            loadGenerated(name);
            continue;
        }
        // A shell cannot set a variable whose name has a dot or a dash.
        const QString variable = variablePrefix + QString(name).replace(notInVariables, "_");
        if (qEnvironmentVariableIsSet(variable.toUtf8().constData()))
            m_values.insert(name, qEnvironmentVariable(variable.toUtf8().constData()));
        else
            wanted.append(name);
    }
    if (wanted.isEmpty())
        return;
    const QMap<QString, Result<QString>> found = m_keychain.read(wanted);
    for (const QString &name : std::as_const(wanted)) {
        const auto answer = found.constFind(name);
        if (answer == found.cend()) {
            m_values.insert(
                name, fail(Tr::tr("The secret '%1' does not exist. Create it with 'cyano secrets "
                                  "create %1', or set the environment variable %2.")
                               .arg(name, variablePrefix + QString(name).replace(notInVariables, "_"))));
        } else if (*answer) {
            learn(name, **answer);
        } else {
            m_values.insert(name,
                            fail(Tr::tr("The secret '%1' cannot be read. %2").arg(name, answer->error())));
        }
    }
}

Result<QString> Vault::value(const QString &name)
{
    if (!reaches(name))
        return placeholder(name);
    load({name});
    return *m_values.constFind(name);
}

QString Vault::sealText(const QString &text) const
{
    struct Match
    {
        qsizetype begin;
        qsizetype end;
        QString replacement;
    };
    std::vector<Match> matches;
    const auto findAll = [&](const QString &wanted, const QString &replacement) {
        for (qsizetype at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.size()))
            matches.push_back({at, at + wanted.size(), replacement});
    };
    for (const Spelling &spelling : m_spellings)
        findAll(spelling.text, spelling.reference);
    if (matches.empty() && !text.contains(opening))
        return text;
    findAll(opening, QString(opening) + closing);
    std::ranges::stable_sort(matches, {},
                             [](const Match &match) { return std::pair(match.begin, -match.end); });

    QString sealed;
    qsizetype done = 0;
    for (const Match &match : matches) {
        if (match.begin >= done) {
            sealed += text.mid(done, match.begin - done) + match.replacement;
            done = match.end;
        }
    }
    return sealed + text.mid(done);
}

Value Vault::seal(const Value &value) const
{
    return convertScalars(value, [this](const Value &scalar) {
        const QString text = scalar.toPythonString();
        const QString sealed = sealText(text);
        if (sealed == text)
            return scalar;
        return Value(scalar.isNumber() ? opening + wasNumber + closing + sealed : sealed);
    });
}

Result<Value> Vault::unseal(const Value &sealed)
{
    QString problem;
    const auto spell = [&](const QString &name, int spelling) {
        if (!reaches(name))
            return placeholder(name);
        const Result<QString> secret = value(name);
        if (!secret)
            problem = secret.error();
        return secret ? spellingsOf(*secret).value(spelling, *secret) : QString();
    };
    const Value clear = convertScalars(sealed, [&](const Value &scalar) {
        if (!scalar.string().contains(opening))
            return scalar;
        const QString text = replaceReferences(scalar.string(), spell);
        if (scalar.string().startsWith(opening + wasNumber + closing)) {
            if (const Result<Value> number = fromJson(text.toUtf8()))
                return *number;
        }
        return Value(text);
    });
    if (!problem.isEmpty())
        return fail(problem);
    return clear;
}

QString Vault::mask(const QString &text) const
{
    QString masked = m_spellings.isEmpty() ? text : hide(sealText(text)).string();
    for (auto passing = m_passing.begin(); passing != m_passing.end(); ++passing)
        masked.replace(passing.key(), placeholder(*passing));
    return masked;
}

bool Vault::isRevealedBy(const QString &text) const
{
    return std::ranges::any_of(m_values, [&](const Result<QString> &value) {
        return value && value->trimmed().size() >= shortestMasked && text.contains(value->trimmed());
    });
}

Value hide(const Value &sealed)
{
    return convertScalars(sealed, [](const Value &scalar) {
        if (!scalar.string().contains(opening))
            return scalar;
        return Value(
            replaceReferences(scalar.string(), [](const QString &name, int) { return placeholder(name); }));
    });
}

Value restoreHidden(const Value &edited, const Value &original)
{
    QHash<QString, Value> whole;
    QMap<QString, QString> references;
    convertScalars(original, [&](const Value &scalar) {
        whole.insert(hide(scalar).string(), scalar);
        replaceReferences(scalar.string(), [&](const QString &name, int spelling) {
            return references[placeholder(name)] =
                       opening + name + u':' + QString::number(spelling) + closing;
        });
        return scalar;
    });
    return convertScalars(edited, [&](const Value &scalar) {
        QString text = scalar.string();
        for (auto reference = references.cbegin(); reference != references.cend(); ++reference)
            text.replace(reference.key(), *reference);
        return text == scalar.string() ? scalar : whole.value(scalar.string(), text);
    });
}

QString placeholder(const QString &name)
{
    return "<secret:" + (Generated::isGenerated(name) ? Generated::labelIn(name) : name) + u'>';
}

QStringList secretsReferredTo(const Value &sealed)
{
    QStringList names;
    convertScalars(sealed, [&](const Value &scalar) {
        replaceReferences(scalar.string(),
                          [&](const QString &name, int) { return names.emplace_back(name); });
        return scalar;
    });
    return names;
}

} // namespace cyano::secrets
