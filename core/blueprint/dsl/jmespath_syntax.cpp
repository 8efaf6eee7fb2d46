#include "core/blueprint/dsl/jmespath_syntax.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace cyano::dsl::jmespath {

namespace {

/// This also bounds the depth of an expression, and so of the stack.
constexpr qsizetype mostTokens = 1000;

struct Token
{
    /// A symbol, or one of `name`, `quoted`, `number`, `literal`, `end` and `invalid`.
    QString kind;
    Value value;
    qsizetype offset = 0;
};

Token tokenOf(const QString &text, qsizetype offset)
{
    const QChar first = text.front();
    QString inside = text.mid(1, text.size() - 2);
    if (first == u'\'')
        return {"literal", inside.replace("\\'", "'"), offset};
    if (first == u'"') {
        const Result<Value> name = fromJson(text.toUtf8());
        return {name ? u"quoted"_qs : u"invalid"_qs, name ? *name : Value(), offset};
    }
    if (first == u'`') {
        // Text that is not JSON is the older way to write a string.
        const Result<Value> json = fromJson(inside.replace("\\`", "`").toUtf8());
        return {"literal", json ? *json : Value(inside.trimmed()), offset};
    }
    if (first == u'-' || first.isDigit()) {
        constexpr double farthest = 1e15;
        return {"number", qint64(std::clamp(text.toDouble(), -farthest, farthest)), offset};
    }
    return first == u'_' || first.isLetter() ? Token{"name", text, offset} : Token{text, {}, offset};
}

QList<Token> tokensOf(const QString &text)
{
    static const QRegularExpression pattern(
        "\\s*+([A-Za-z_]\\w*+|-?\\d++|'(?:\\\\.|[^'\\\\])*+'|\"(?:\\\\.|[^\"\\\\])*+\"|`(?:\\\\.|[^`\\\\])*+`"
        "|\\[\\?|\\[\\]|\\|\\||&&|[<>=!]=|[.*@&|!<>,:()\\[\\]{}])",
        QRegularExpression::DotMatchesEverythingOption);
    QList<Token> tokens;
    qsizetype at = 0;
    while (tokens.size() <= mostTokens) {
        const QRegularExpressionMatch match = pattern.match(text, at, QRegularExpression::NormalMatch,
                                                            QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch())
            break;
        tokens.append(tokenOf(match.captured(1), match.capturedStart(1)));
        at = match.capturedEnd();
    }
    tokens.append({QStringView(text).sliced(at).trimmed().isEmpty() ? u"end"_qs : u"invalid"_qs, {}, at});
    return tokens;
}

/// How tightly a token binds what is on its left.
int powerOf(const QString &kind)
{
    static const QHash<QString, int> powers = {
        {"|", 1},  {"||", 2}, {"&&", 3}, {"==", 5},  {"!=", 5}, {"<", 5},  {"<=", 5}, {">", 5},
        {">=", 5}, {"[]", 9}, {"*", 20}, {"[?", 21}, {".", 40}, {"!", 45}, {"[", 55}, {"(", 60}};
    return powers.value(kind);
}

/// Parses by precedence. After a fault it sees only the end, so every rule returns.
class Parser
{
public:
    using Kind = Expression::Kind;

    explicit Parser(QList<Token> tokens) : m_tokens(std::move(tokens)) {}

    Result<Expression> parseAll()
    {
        Expression whole = expression(0);
        if (next() != u"end")
            refuse();
        if (m_fault)
            return fail(Tr::tr("The JMESPath expression cannot be read at character %1.").arg(*m_fault + 1));
        return whole;
    }

private:
    static Expression make(Kind kind, Expression first, Expression second, const Value &value = {})
    {
        Expression made{kind, value, {}};
        made.operands.push_back(std::move(first));
        made.operands.push_back(std::move(second));
        return made;
    }

    QString next(qsizetype ahead = 0) const
    {
        return m_fault || m_at + ahead >= m_tokens.size() ? u"end"_qs : m_tokens.at(m_at + ahead).kind;
    }

    bool accept(QStringView kind)
    {
        const bool isThere = next() == kind;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    void require(QStringView kind)
    {
        if (!accept(kind))
            refuse();
    }

    const Value &lastValue() const { return m_tokens.at(m_at - 1).value; }

    Expression refuse()
    {
        m_fault = m_fault.value_or(m_tokens.at(m_at).offset);
        return {};
    }

    Expression expression(int power)
    {
        Expression left = start();
        while (power < powerOf(next()))
            left = continuation(std::move(left));
        return left;
    }

    Expression start()
    {
        if (accept(u"literal"))
            return {Kind::Literal, lastValue(), {}};
        if (next(1) == u"(" && accept(u"name"))
            return call();
        if (accept(u"name") || accept(u"quoted"))
            return {Kind::Field, lastValue(), {}};
        if (accept(u"@"))
            return {};
        if (accept(u"*"))
            return project({}, {Kind::Values, {}, {}}, powerOf("*"));
        if (accept(u"!"))
            return {Kind::Not, {}, {expression(powerOf("!"))}};
        if (accept(u"&"))
            return {Kind::Reference, {}, {expression(0)}};
        if (accept(u"{"))
            return mapping();
        if (accept(u"(")) {
            Expression inner = expression(0);
            require(u")");
            return inner;
        }
        const bool isSubscript =
            next(1) == u"number" || next(1) == u":" || (next(1) == u"*" && next(2) == u"]");
        if (!isSubscript && accept(u"["))
            return {Kind::List, {}, items(u"]")};
        return next().startsWith(u'[') ? continuation({}) : refuse();
    }

    Expression continuation(Expression left)
    {
        const QString kind = next();
        const int power = powerOf(kind);
        if (kind == u"*" || kind == u"!" || kind == u"(")
            return refuse();
        ++m_at;
        if (kind == u".") {
            return accept(u"*") ? project(std::move(left), {Kind::Values, {}, {}}, power)
                                : make(Kind::Pipe, std::move(left), afterDot(power));
        }
        if (kind == u"[]")
            return project(std::move(left), {Kind::Flatten, {}, {}}, power);
        if (kind == u"[")
            return subscript(std::move(left));
        if (kind == u"[?") {
            Expression filter{Kind::Filter, {}, {expression(0)}};
            require(u"]");
            return project(std::move(left), std::move(filter), power);
        }
        const Kind made = kind == u"|"    ? Kind::Pipe
                          : kind == u"||" ? Kind::Or
                          : kind == u"&&" ? Kind::And
                                          : Kind::Comparison;
        return make(made, std::move(left), expression(power), kind);
    }

    Expression subscript(Expression left)
    {
        if (accept(u"*")) {
            require(u"]");
            return project(std::move(left), {}, powerOf("*"));
        }
        ValueList parts;
        do
            parts.append(accept(u"number") ? lastValue() : Value());
        while (parts.size() < 3 && accept(u":"));
        if (parts == ValueList{Value()} || parts.value(2) == Value(0))
            return refuse();
        require(u"]");
        return parts.size() == 1 ? make(Kind::Pipe, std::move(left), {Kind::Index, parts.first(), {}})
                                 : project(std::move(left), {Kind::Slice, parts, {}}, powerOf("*"));
    }

    /// What follows is applied to each of the items that `selection` takes from `left`.
    Expression project(Expression left, Expression selection, int power)
    {
        Expression each;
        if (next() == u"[" || next() == u"[?")
            each = expression(power);
        else if (accept(u"."))
            each = afterDot(power);
        return make(Kind::Projection, make(Kind::Pipe, std::move(left), std::move(selection)),
                    std::move(each));
    }

    Expression afterDot(int power)
    {
        if (next() == u"name" || next() == u"quoted" || next() == u"*")
            return expression(power);
        if (accept(u"["))
            return {Kind::List, {}, items(u"]")};
        return accept(u"{") ? mapping() : refuse();
    }

    std::vector<Expression> items(QStringView closing)
    {
        std::vector<Expression> all;
        do
            all.push_back(expression(0));
        while (accept(u","));
        require(closing);
        return all;
    }

    Expression call()
    {
        const Value name = lastValue();
        require(u"(");
        return {Kind::Call, name, accept(u")") ? std::vector<Expression>() : items(u")")};
    }

    Expression mapping()
    {
        ValueList keys;
        std::vector<Expression> values;
        do {
            if (!accept(u"name") && !accept(u"quoted"))
                return refuse();
            keys.append(lastValue());
            require(u":");
            values.push_back(expression(0));
        } while (accept(u","));
        require(u"}");
        return {Kind::Mapping, keys, std::move(values)};
    }

    QList<Token> m_tokens;
    qsizetype m_at = 0;
    std::optional<qsizetype> m_fault;
};

} // namespace

Result<Expression> parse(const QString &text)
{
    QList<Token> tokens = tokensOf(text);
    if (tokens.size() > mostTokens)
        return fail(Tr::tr("The JMESPath expression has more parts than the limit of %L1.").arg(mostTokens));
    return Parser(std::move(tokens)).parseAll();
}

} // namespace cyano::dsl::jmespath
