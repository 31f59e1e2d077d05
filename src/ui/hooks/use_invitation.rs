//! A challenge that a page opens.

use yew::prelude::*;

use super::{use_profile, use_stored};
use crate::{
    challenge::Invitation,
    profile::challenges::{remember, titled},
};

/// Lists the challenge on the home page, and gives it back its title if its link had none.
#[hook]
pub(crate) fn use_invitation(invitation: &Invitation, is_class_page: bool) -> Invitation {
    let profile = use_profile();
    use_effect_with(invitation.clone(), move |opened| remember(&profile, opened, is_class_page));
    let known = use_stored(invitation.clone(), titled);
    (*known).clone()
}
