//! A puzzle in 3D on the page.

use draw::puzzle::{Mark, Net, Skin, Solid, Turning, home_camera, is_crowded};
use draw::shapes::{Camera, Vec2};
use gloo::render::{AnimationFrame, request_animation_frame};
use twisty::{Position, Turn};
use yew::prelude::*;

use super::animation::Animation;
use super::cursor;
use super::gesture::{Gesture, NUDGE, Recogniser};
use super::pointer::nearest_target;
use super::render::{decoration, svg};
use crate::wording::shared as say;

#[derive(PartialEq, Properties)]
pub(crate) struct SolidProps {
    /// When this changes by one turn, the turn is animated.
    pub(crate) position: Position,
    pub(crate) skin: Skin,
    /// The view to start from, and to glide to when it changes. The puzzle's usual one, unless
    /// given.
    #[prop_or_default]
    pub(crate) camera: Option<Camera>,
    /// Whether a change of view is one that the user's hands are to copy, and a view on its way.
    #[prop_or_default]
    pub(crate) leads: bool,
    #[prop_or_default]
    pub(crate) via: Option<Camera>,
    /// The arrow's turn is shown slowly whenever this changes.
    #[prop_or_default]
    pub(crate) demonstrations: u32,
    /// A turn to show with arrows.
    #[prop_or_default]
    pub(crate) arrow: Option<Turn>,
    /// Whether what can be turned carries its name.
    #[prop_or_default]
    pub(crate) labels: bool,
    /// Whether a small picture shows the hidden side.
    #[prop_or(true)]
    pub(crate) rear: bool,
    /// How long a quarter turn takes.
    #[prop_or(200.0)]
    pub(crate) turn_ms: f32,
    #[prop_or_default]
    pub(crate) marks: Vec<(usize, Mark)>,
    /// The place that is marked as selected, and that the arrow keys start from.
    #[prop_or_default]
    pub(crate) selected: Option<usize>,
    /// A place was tapped, or reached with the arrow keys.
    #[prop_or_default]
    pub(crate) on_pick: Option<Callback<usize>>,
    /// A layer was dragged round. Without this, every drag moves the camera.
    #[prop_or_default]
    pub(crate) on_turn: Option<Callback<Turn>>,
}

impl SolidProps {
    fn home(&self) -> Camera {
        self.camera.unwrap_or(home_camera(self.position.kind()))
    }

    /// All that decides what is drawn. A room's callbacks are new at its every render.
    fn appearance(&self) -> impl PartialEq {
        let Self {
            position,
            skin,
            camera,
            demonstrations,
            arrow,
            labels,
            rear,
            marks,
            selected,
            ..
        } = self;
        let listens = [self.on_pick.is_some(), self.on_turn.is_some()];
        (position, skin, camera, demonstrations, arrow, labels, rear, marks, selected, listens)
    }

    fn description(&self) -> AttrValue {
        Net::new(&self.position, &self.skin).description().into()
    }
}

pub(crate) enum Message {
    Pointer(PointerEvent),
    Key(KeyboardEvent),
    Tick(f64),
    TurnRound,
    GoHome,
}

#[derive(Default)]
pub(crate) struct SolidView {
    animation: Animation,
    recogniser: Recogniser,
    cursor: Option<usize>,
    /// Where the camera last was while nothing moved it.
    resting_camera: Camera,
    /// Every sticker in words, which is too slow to work out for each frame.
    description: AttrValue,
    frame: Option<AnimationFrame>,
    node: NodeRef,
}

impl Component for SolidView {
    type Message = Message;
    type Properties = SolidProps;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let mut view = Self { description: props.description(), ..Self::default() };
        view.animation.look_from(props.home());
        view.resting_camera = props.home();
        view
    }

    fn changed(&mut self, context: &Context<Self>, old: &SolidProps) -> bool {
        let props = context.props();
        if old.position.kind().plain() != props.position.kind().plain() {
            *self = Self { node: self.node.clone(), ..<Self as Component>::create(context) };
            return true;
        }
        if old.appearance() == props.appearance() {
            return false;
        }
        self.description = props.description();
        if old.position != props.position {
            let arrow = old.arrow.map(|turn| Turning { turn, steps: 0.0 });
            let turning =
                Turning::rewound(&old.position, &props.position, self.animation.turning.or(arrow));
            self.animation.settle(turning, props.turn_ms);
            self.recogniser = Recogniser::default();
        }
        if let Some(turn) = props.arrow.filter(|_| old.demonstrations != props.demonstrations) {
            self.animation.demonstrate(turn);
        }
        match props.leads {
            _ if old.home() == props.home() => {}
            true => self.animation.lead_to(props.via, props.home()),
            false => self.animation.glide_to(props.home()),
        }
        self.note_rest();
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (props, mut is_changed) = (context.props(), true);
        match message {
            Message::Pointer(event) => is_changed = self.follow_pointer(&event, props),
            Message::Key(event) => self.follow_key(&event, props),
            Message::Tick(now_ms) => {
                self.frame = None;
                self.animation.advance(now_ms);
            }
            Message::TurnRound => self.animation.glide_round(),
            Message::GoHome => self.animation.glide_to(props.home()),
        }
        self.note_rest() || is_changed
    }

    fn rendered(&mut self, context: &Context<Self>, _first: bool) {
        if self.frame.is_none() && self.animation.is_running() {
            let link = context.link().clone();
            self.frame =
                Some(request_animation_frame(move |now| link.send_message(Message::Tick(now))));
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let cursor = self.cursor(props);
        let marks = cursor::marks(&props.marks, props.selected, cursor);
        let front = Solid { marks: &marks, ..self.solid(props) };
        // The small picture of a large cube would double the time that each frame takes.
        let is_still = is_crowded(props.position.puzzle().stickers.len());
        let rear_camera = if is_still { self.resting_camera } else { front.camera }.opposite();
        let (turning, arrow) =
            if is_still { (None, props.arrow) } else { (front.turning, front.arrow) };
        let spoken = cursor.map(|place| cursor::spoken(&props.position, &props.skin, place));
        let keys = match cursor {
            Some(_) => say::N_3D_VIEW_ARROW,
            None => say::N_3D_VIEW_DRAG,
        };
        let class = classes!("surface", "orbiting", props.on_turn.as_ref().map(|_| "turnable"));
        let onpointer = link.callback(Message::Pointer);
        html! {
            <div class="solid">
                <div {class} ref={&self.node} tabindex="0" role="application"
                    aria-label={keys} aria-description={&self.description}
                    onkeydown={link.callback(Message::Key)}
                    onpointerdown={&onpointer} onpointermove={&onpointer} onpointerup={&onpointer}
                    onpointercancel={onpointer}>
                    {svg(&front.picture())}
                    <span class="visually-hidden" aria-live="polite">{spoken}</span>
                </div>
                <button type="button" class="solid-home"
                    onclick={link.callback(|_| Message::GoHome)}>
                    {say::RESET_VIEW}
                </button>
                <button type="button" class="solid-rear"
                    onclick={link.callback(|_| Message::TurnRound)}>
                    if props.rear {
                        <Thumbnail position={props.position.clone()} skin={props.skin.clone()}
                            camera={rear_camera} {turning} {arrow} marks={props.marks.clone()} />
                    }
                    {say::OTHER_SIDE}
                </button>
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ThumbnailProps {
    position: Position,
    skin: Skin,
    camera: Camera,
    turning: Option<Turning>,
    arrow: Option<Turn>,
    marks: Vec<(usize, Mark)>,
}

/// A component, so that it is drawn only when it changes.
#[component]
fn Thumbnail(props: &ThumbnailProps) -> Html {
    let &ThumbnailProps { ref position, ref skin, camera, turning, arrow, ref marks } = props;
    decoration(&Solid { position, skin, camera, turning, arrow, marks, labels: false }.picture())
}

impl SolidView {
    /// Says whether the camera has just come to rest in a new place.
    fn note_rest(&mut self) -> bool {
        let is_resting = !self.animation.is_running() && !self.recogniser.is_pressed();
        let camera = self.animation.camera;
        is_resting && std::mem::replace(&mut self.resting_camera, camera) != camera
    }

    fn solid<'a>(&self, props: &'a SolidProps) -> Solid<'a> {
        Solid {
            camera: self.animation.camera,
            turning: self.animation.turning,
            arrow: props.arrow.filter(|_| self.animation.turning.is_none()),
            labels: props.labels,
            ..Solid::new(&props.position, &props.skin)
        }
    }

    fn cursor(&self, props: &SolidProps) -> Option<usize> {
        let targets = props.on_pick.as_ref().map(|_| self.solid(props).targets())?;
        targets.or_first(props.selected.or(self.cursor))
    }

    /// Says whether the picture has changed.
    fn follow_pointer(&mut self, event: &PointerEvent, props: &SolidProps) -> bool {
        let (puzzle, camera) = (props.position.puzzle(), self.animation.camera);
        let turnable = props.on_turn.as_ref().map(|_| puzzle);
        let gesture = self.recogniser.follow(event, &self.node, camera, turnable);
        let solid = self.solid(props);
        self.recogniser
            .settle_hit(|| nearest_target(event, Vec2::ZERO, Solid::SIZE, &solid.targets()));
        match gesture {
            None => return false,
            Some(Gesture::Tap(place)) => self.visit(place as usize, props),
            Some(Gesture::Orbit(camera)) => self.animation.look_from(camera),
            Some(Gesture::Drag(turning)) => self.animation.hold(turning),
            Some(Gesture::Drop { turning, is_meant }) => {
                // The layer springs back unless the room takes the turn, which changes the position.
                self.animation.settle(Some(turning), props.turn_ms);
                let turn = turning.turn.with_amount(turning.settled() as i64, puzzle);
                if is_meant && turn.amount != 0 {
                    props.on_turn.iter().for_each(|on_turn| on_turn.emit(turn));
                }
            }
        }
        true
    }

    fn follow_key(&mut self, event: &KeyboardEvent, props: &SolidProps) {
        match (cursor::arrow(event), self.cursor(props).filter(|_| !event.shift_key())) {
            (Some(direction), Some(place)) => {
                self.visit(self.solid(props).targets().step(place, direction), props);
            }
            (Some(direction), None) => {
                self.animation.look_from(self.animation.camera.orbited(direction * NUDGE));
            }
            (None, Some(place)) if cursor::is_press(event) => self.visit(place, props),
            _ => return,
        }
        event.prevent_default();
    }

    fn visit(&mut self, place: usize, props: &SolidProps) {
        self.cursor = Some(place);
        props.on_pick.iter().for_each(|on_pick| on_pick.emit(place));
    }
}
