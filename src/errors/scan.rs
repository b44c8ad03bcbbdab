//! Pictures and cameras.

use crate::english::counted;

crate::causes! {
    /// Why pictures give no painting.
    #[derive(Eq)]
    pub enum ScanError in "scan" {
        #[error("The {0} cannot be scanned. The cubes to the 7x7x7 can, and the Pyraminx, Skewb and Megaminx.")]
        NotScannable(&'static str),
        #[error("The {puzzle} needs a picture of each of its {wanted} faces, and there {}.", if *found == 1 { "is 1".to_owned() } else { format!("are {}", counted(*found, "picture")) })]
        FaceCount { found: usize, wanted: usize, puzzle: &'static str },
        #[error("A picture's data must have four bytes for each of its pixels.")]
        NotPixels,
        #[error("This picture is too small or too narrow to show a face.")]
        TooSmall,
        #[error("This picture is too large. The limit is {0} million pixels, in 64 MB.")]
        TooLarge(u32),
        #[error("This cannot be read as a picture. Use a JPEG or a PNG.")]
        Unreadable,
        #[error("No face of a {0} was found. Show one face whole, straight on and in even light.")]
        NoFace(&'static str),
        #[error("These corners do not outline a face. Put one on each of its corners.")]
        BadCorners,
    }
}

crate::causes! {
    /// Why there is no live view. Photos still work.
    #[derive(Eq)]
    pub enum CameraError in "camera" {
        #[error("The camera was not allowed. Allow it in the browser's settings for this site, or use photos.")]
        Denied,
        #[error("No camera was found. Use photos, or paint the colours.")]
        Missing,
        #[error("The camera is busy or has stopped. Close any other app that uses it and try again, or use photos.")]
        Busy,
        #[error("Browsers give the camera only to a page at an https address. Photos work here.")]
        Insecure,
    }
}

crate::causes! {
    /// Why a scan is not sure.
    #[derive(Eq)]
    pub enum ScanNote in "scan" {
        #[error("Some colours were hard to tell apart. Check those stickers against your puzzle.")]
        DoubtfulColours,
        #[error("These faces fit together in more than one way. Check that this one is your puzzle.")]
        SeveralArrangements,
        #[error("The pictures seem to be mirrored, so they were turned back. Check that this is your puzzle.")]
        Mirrored,
        #[error("No turns lead to what the pictures show. Check the stickers against your puzzle.")]
        Impossible,
    }
}
