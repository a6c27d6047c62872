creature-training-dummy = Training Dummy
    .about = It has had worse.
skill-headlong-charge = Headlong Charge
