//! A puzzle in 3D on the page.

use draw::puzzle::{Drag, Mark, Net, Skin, Solid, Turning, home_camera};
use draw::shapes::Camera;
use gloo::render::{AnimationFrame, request_animation_frame};
use twisty::{Position, Turn};
use yew::prelude::*;

use super::pointer::Press;
use super::tween::Tween;
use super::{Stroke, cursor, decoration, orbit, svg};

/// How long the camera takes to swing round.
const GLIDE_MS: f32 = 420.0;

#[derive(PartialEq, Properties)]
pub(crate) struct SolidProps {
    /// When this changes by one turn, the turn is animated.
    pub(crate) position: Position,
    pub(crate) skin: Skin,
    /// The view to start from, and to glide to when it changes. The puzzle's usual one, unless
    /// given.
    #[prop_or_default]
    pub(crate) camera: Option<Camera>,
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
    /// A place was tapped, or Enter was pressed on it.
    #[prop_or_default]
    pub(crate) on_paint: Option<Callback<Stroke>>,
    /// A layer was dragged round. Without this, every drag moves the camera.
    #[prop_or_default]
    pub(crate) on_turn: Option<Callback<Turn>>,
}

impl SolidProps {
    fn home(&self) -> Camera {
        self.camera.unwrap_or(home_camera(self.position.kind()))
    }

    fn description(&self) -> AttrValue {
        Net::new(&self.position, &self.skin).description().into()
    }

    fn has_cursor(&self) -> bool {
        self.on_pick.is_some() || self.on_paint.is_some()
    }
}

pub(crate) enum Message {
    Pointer(PointerEvent),
    Key(KeyboardEvent),
    Frame(f64),
    TurnRound,
    GoHome,
}

#[derive(Default)]
pub(crate) struct SolidView {
    camera: Camera,
    /// The camera's flight, from one view to another. It waits for layers to come to rest.
    glide: Option<(Tween, Camera, Camera)>,
    /// The layers that are out of line with the position.
    turning: Option<Turning>,
    /// Their way back into line, and the steps that they started from.
    settling: Option<(Tween, f32)>,
    press: Option<Press>,
    drag: Option<Drag>,
    cursor: Option<usize>,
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
        Self { camera: props.home(), description: props.description(), ..Self::default() }
    }

    fn changed(&mut self, context: &Context<Self>, old: &SolidProps) -> bool {
        let props = context.props();
        if old.position.kind().plain() != props.position.kind().plain() {
            *self = Self { node: self.node.clone(), ..<Self as Component>::create(context) };
            return true;
        }
        self.description = props.description();
        if old.position != props.position {
            let hint = self.turning.or(old.arrow.map(|turn| Turning { turn, steps: 0.0 }));
            (self.press, self.drag) = (None, None);
            self.settle(Turning::rewound(&old.position, &props.position, hint), props);
        }
        if old.home() != props.home() {
            self.glide_to(props.home());
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Pointer(event) => return self.follow_pointer(&event, props),
            Message::Key(event) => self.follow_key(&event, props),
            Message::Frame(now_ms) => self.advance(now_ms),
            Message::TurnRound => {
                self.glide_to(self.glide.map_or(self.camera, |glide| glide.2).opposite())
            }
            Message::GoHome => self.glide_to(props.home()),
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _first: bool) {
        if self.frame.is_none() && (self.settling.is_some() || self.glide.is_some()) {
            let link = context.link().clone();
            self.frame =
                Some(request_animation_frame(move |now| link.send_message(Message::Frame(now))));
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let cursor = self.cursor(props);
        let marks = cursor::marks(&props.marks, props.selected, cursor);
        let front = Solid { marks: &marks, ..self.solid(props) };
        let rear =
            Solid { camera: self.camera.opposite(), labels: false, marks: &props.marks, ..front };
        let spoken = cursor.map(|place| cursor::spoken(&props.position, &props.skin, place));
        let keys = match cursor {
            Some(_) => "3D view. Arrow keys go from sticker to sticker, and with Shift look round.",
            None => "3D view. Drag it or use the arrow keys to look round.",
        };
        let class =
            if props.on_turn.is_some() { "surface orbiting turnable" } else { "surface orbiting" };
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
                    {"Reset view"}
                </button>
                <button type="button" class="solid-rear"
                    onclick={link.callback(|_| Message::TurnRound)}>
                    {props.rear.then(|| decoration(&rear.picture()))}
                    {"Other side"}
                </button>
            </div>
        }
    }
}

impl SolidView {
    fn solid<'a>(&self, props: &'a SolidProps) -> Solid<'a> {
        Solid {
            camera: self.camera,
            turning: self.turning,
            arrow: props.arrow.filter(|_| self.turning.is_none()),
            labels: props.labels,
            ..Solid::new(&props.position, &props.skin)
        }
    }

    fn cursor(&self, props: &SolidProps) -> Option<usize> {
        let targets = props.has_cursor().then(|| self.solid(props).targets())?;
        targets.or_first(props.selected.or(self.cursor))
    }

    fn settle(&mut self, turning: Option<Turning>, props: &SolidProps) {
        let timed = |turning: Turning| {
            let tween = Tween::lasting(props.turn_ms * (0.45 + 0.55 * turning.steps.abs()));
            (!tween.is_instant()).then_some((tween, turning.steps))
        };
        self.settling = turning.and_then(timed);
        self.turning = self.settling.and(turning);
    }

    fn glide_to(&mut self, goal: Camera) {
        let tween = Tween::lasting(GLIDE_MS);
        if tween.is_instant() {
            self.camera = goal;
        } else {
            self.glide = Some((tween, self.camera, goal));
        }
    }

    fn advance(&mut self, now_ms: f64) {
        self.frame = None;
        if let (Some((tween, start)), Some(turning)) = (&mut self.settling, &mut self.turning) {
            match tween.share(now_ms) {
                Some(share) => turning.steps = *start * (1.0 - share),
                None => (self.settling, self.turning) = (None, None),
            }
        } else if let Some((tween, start, goal)) = &mut self.glide {
            match tween.share(now_ms) {
                Some(share) => self.camera = start.towards(*goal, share),
                None => (self.camera, self.glide) = (*goal, None),
            }
        }
    }

    /// Says whether the picture has changed.
    fn follow_pointer(&mut self, event: &PointerEvent, props: &SolidProps) -> bool {
        match (event.type_().as_str(), self.press) {
            ("pointerdown", _) if self.drag.is_none() => {
                self.press = Press::begin(event, &self.node)
            }
            ("pointermove", Some(press)) => return self.follow_drag(press, event, props),
            (ending @ ("pointerup" | "pointercancel"), Some(press)) if press.owns(event) => {
                self.release(press, ending == "pointerup", props);
                return true;
            }
            _ => {}
        }
        false
    }

    fn follow_drag(&mut self, mut press: Press, event: &PointerEvent, props: &SolidProps) -> bool {
        let was_tap = press.is_tap;
        let Some(movement) = press.advance(event) else { return false };
        (self.press, self.glide) = (Some(press), None);
        let travel = press.travel() / press.width;
        if let Some(place) = press.hit.filter(|_| was_tap && props.on_turn.is_some()) {
            self.drag = Drag::begin(props.position.puzzle(), self.camera, place as usize, travel);
        }
        match self.drag {
            Some(drag) => (self.turning, self.settling) = (Some(drag.turning(travel)), None),
            None => self.camera = orbit::dragged(self.camera, &press, movement),
        }
        true
    }

    fn release(&mut self, press: Press, is_meant: bool, props: &SolidProps) {
        self.press = None;
        if let Some(turning) = self.drag.take().and(self.turning) {
            // The layer springs back unless the room takes the turn, which changes the position.
            self.settle(Some(turning), props);
            let turn = turning.turn.with_amount(turning.settled() as i64, props.position.puzzle());
            if let Some(on_turn) = props.on_turn.as_ref().filter(|_| is_meant && turn.amount != 0) {
                on_turn.emit(turn);
            }
        } else if let Some(place) = press.hit.filter(|_| is_meant && press.is_tap) {
            self.visit(place as usize, true, props);
        }
    }

    fn follow_key(&mut self, event: &KeyboardEvent, props: &SolidProps) {
        match (cursor::arrow(event), self.cursor(props).filter(|_| !event.shift_key())) {
            (Some(direction), Some(place)) => {
                self.visit(self.solid(props).targets().step(place, direction), false, props);
            }
            (Some(direction), None) => {
                (self.camera, self.glide) = (orbit::nudged(self.camera, direction), None);
            }
            (None, Some(place)) if cursor::is_press(event) => self.visit(place, true, props),
            _ => return,
        }
        event.prevent_default();
    }

    fn visit(&mut self, place: usize, is_pressed: bool, props: &SolidProps) {
        self.cursor = Some(place);
        if let Some(on_paint) = props.on_paint.as_ref().filter(|_| is_pressed) {
            on_paint.emit(Stroke { place, continued: false });
        }
        props.on_pick.iter().for_each(|on_pick| on_pick.emit(place));
    }
}
