#pragma once

#include <QString>

#include <optional>
#include <utility>
#include <variant>

namespace cyano {

template <typename E>
struct Failure
{
    E error;
};

/// An expected failure, as a sentence for the user.
inline Failure<QString> fail(QString message)
{
    return {std::move(message)};
}

/// A value, or the reason why there is none.
template <typename T = void, typename E = QString>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Failure<E> failure) : m_state(std::in_place_index<1>, std::move(failure.error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }

    const E &error() const { return std::get<1>(m_state); }
    /// For passing the error on as a result of another type.
    Failure<E> failure() const { return {error()}; }

private:
    std::variant<T, E> m_state;
};

template <typename E>
class [[nodiscard]] Result<void, E>
{
public:
    Result() = default;
    Result(Failure<E> failure) : m_error(std::move(failure.error)) {}

    explicit operator bool() const { return !m_error; }
    const E &error() const { return m_error.value(); }
    Failure<E> failure() const { return {error()}; }

private:
    std::optional<E> m_error;
};

} // namespace cyano
