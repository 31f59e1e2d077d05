//! A game sent to a friend.

phrases! {
    friends_number = "Le numéro d'un ami", "A friend's number";
}
