#include "core/system/secrets/private_keys.h"

#include "core/system/secrets/references.h"

#include <QRegularExpression>

namespace cyano::secrets {

namespace {

const QString keyBeginning = QStringLiteral("-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----");
const QString keyEnding = QStringLiteral("-----END [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----");
const QString keyPlaceholder = QStringLiteral("<private key>");

bool holdsKeyData(const QString &text)
{
    static const QRegularExpression data("[A-Za-z0-9+/]{32}");
    return text.contains(data);
}

/// Last first, so that replacing one moves no other.
QList<QRegularExpressionMatch> findKeys(const QString &text)
{
    // `LS0tLS1CRUdJTi` is how `-----BEGIN ` starts in base64.
    static const QRegularExpression candidates(keyBeginning + "(?:[^-]++|(?!-----END )-)*+(?:" + keyEnding
                                               + ")?|LS0tLS1CRUdJTi[A-Za-z0-9+/]++=*");
    QList<QRegularExpressionMatch> found;
    if (!text.contains(u"PRIVATE KEY") && !text.contains(u"LS0tLS1CRUdJTi"))
        return found;
    for (const QRegularExpressionMatch &match : candidates.globalMatch(text)) {
        const QString candidate = match.captured();
        if (candidate.startsWith(u'-') ? holdsKeyData(candidate)
                                       : QByteArray::fromBase64(candidate.toLatin1()).contains("PRIVATE KEY"))
            found.prepend(match);
    }
    return found;
}

} // namespace

QStringList privateKeysIn(const Value &value)
{
    QStringList keys;
    const auto search = [&](const Value &scalar) {
        for (const QRegularExpressionMatch &match : findKeys(scalar.string()))
            keys.append(match.captured());
        return scalar;
    };
    convertScalars(value, search, search);
    return keys;
}

QString withoutPrivateKeys(QString text)
{
    for (const QRegularExpressionMatch &match : findKeys(text))
        text.replace(match.capturedStart(), match.capturedLength(), keyPlaceholder);
    return text;
}

std::optional<QString> PrivateKeyFilter::filter(const QString &line)
{
    static const QRegularExpression unended(keyBeginning + "(?!.*-----END )",
                                            QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression ending(keyEnding);
    // A key has long lines of data, a last one that may be short, and headers if it is encrypted.
    static const QRegularExpression partOfKey(
        R"([A-Za-z0-9+/]{32}|\A\s*[A-Za-z0-9+/]*=*\s*\z|[A-Za-z0-9+/]=+\s*\z|Proc-Type:|DEK-Info:)");
    if (m_linesLeft > 0) {
        --m_linesLeft;
        if (const QRegularExpressionMatch end = ending.match(line); end.hasMatch()) {
            m_linesLeft = 0;
            return filter(keyPlaceholder + line.mid(end.capturedEnd()));
        }
        if (line.contains(partOfKey))
            return {};
    }
    // More than a key of 16,384 bits has, so that one which never ends does not hide the rest of a log.
    constexpr int mostLines = 250;
    if (line.contains(u"PRIVATE KEY") && line.contains(unended))
        m_linesLeft = mostLines;
    return withoutPrivateKeys(line);
}

} // namespace cyano::secrets
